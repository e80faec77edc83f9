#pragma once

#include "cloud/inventory.h"

namespace fabricscope {

struct Link
{
    PortId a; // the adapter's end, if it has one
    PortId b;
    QString rate;
    const Batch *source = nullptr;
};

/// A port's cable, seen from that port.
struct Attachment
{
    LinkId link;
    PortId peer;
    DeviceId peerDevice;
};

/// A cable that leaves a switch. Those that trunksOf() gives lead to another.
struct Trunk
{
    PortId port;
    DeviceId to;
};

using SubnetId = Id<struct SubnetTag>;

/// The cabling at one moment.
class Fabric
{
public:
    /// Without a moment, every cable that there ever was or should be, as far as they fit together.
    Fabric(const Inventory &inventory, std::optional<Time> moment);

    const IdVector<LinkId, Link> &links() const { return m_links; }
    /// Empty for a port without a cable.
    const Attachment &at(PortId port) const { return m_attachments[port]; }
    Lid lidOf(PortId port) const { return m_lids[port]; }
    /// Several only where there are several subnets.
    std::vector<Component> findLid(Lid lid) const;

    bool has(DeviceId device) const { return m_isPresent[device]; }
    bool isSwitch(DeviceId device) const { return device.index() < m_trunks.size(); }
    std::size_t switchCount() const { return m_trunks.size(); }
    const std::vector<Trunk> &trunksOf(DeviceId fromSwitch) const { return m_trunks[fromSwitch]; }
    /// By port number; empty for a port without a cable.
    Trunk exitOf(DeviceId aSwitch, std::size_t number) const
    {
        return number < m_exitsPerSwitch ? m_exits[aSwitch.index() * m_exitsPerSwitch + number] : Trunk();
    }
    /// Switches that are joined by cables share a subnet. A storage fabric is another one than the compute fabric.
    SubnetId subnetOf(DeviceId aSwitch) const { return m_subnets[aSwitch]; }
    /// The ports of an adapter or a node that are cabled to a switch, in order of name.
    std::vector<PortId> switchedPortsOf(Component component) const;

    /// The captures that it is made of.
    const std::vector<const Batch *> &sources() const { return m_sources; }

private:
    void add(const Snapshot &snapshot);
    void findSubnets();

    const Inventory &m_inventory;
    IdVector<LinkId, Link> m_links;
    IdVector<PortId, Attachment> m_attachments;
    IdVector<PortId, Lid> m_lids;
    std::vector<std::pair<Component, Lid>> m_allLids;
    IdVector<DeviceId, bool> m_isPresent;
    IdVector<DeviceId, std::vector<Trunk>> m_trunks;
    std::size_t m_exitsPerSwitch = 0;
    std::vector<Trunk> m_exits; // flat, as following a large job's routes reads it millions of times
    IdVector<DeviceId, SubnetId> m_subnets;
    std::vector<const Batch *> m_sources;
};

} // namespace fabricscope
