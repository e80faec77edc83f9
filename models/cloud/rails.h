#pragma once

#include "cloud/fabric.h"

namespace fabricscope {

/// Which adapters talk to each other when a job's nodes exchange data, worked out from how leaves are cabled.
class Rails
{
public:
    /// The adapter port that a GPU's traffic leaves by.
    struct Affinity
    {
        PortId port; // none if that adapter is missing
        Standing standing = Standing::Inferred;
    };

    Rails(const Inventory &inventory, const Fabric &fabric);

    RailId of(PortId port) const { return m_railOfPort[port]; }
    /// From zero within its subnet.
    int number(RailId rail) const { return m_numbers[rail]; }
    /// Its name is that of another rail's adapters.
    bool isMiscabled(PortId port) const { return m_isMiscabled[port]; }

    /// A node's ports on its compute fabric: the subnet, or planes, where it has the most.
    const std::vector<PortId> &computePortsOf(NodeId node) const { return m_computePorts[node]; }
    Affinity affinityOf(GpuId id) const;

private:
    /// Where a port stands among the ports that a node of its kind has when none is missing.
    struct Slot
    {
        int position = -1;
        int count = 0;
    };

    void assignSlots(const std::vector<std::vector<PortId>> &hosts);
    void assignRails(const std::vector<std::vector<PortId>> &hosts);

    const Inventory &m_inventory;
    const Fabric &m_fabric;
    IdVector<PortId, Slot> m_slots;
    IdVector<PortId, RailId> m_railOfPort;
    IdVector<PortId, bool> m_isMiscabled;
    IdVector<RailId, int> m_numbers;
    IdVector<NodeId, std::vector<PortId>> m_computePorts;
};

} // namespace fabricscope
