#include "analysis/leafgroups.h"

#include <set>

namespace fabricscope {

namespace {

/// Sets of switches that belong together, each known by one of its members.
class Sets
{
public:
    explicit Sets(std::size_t count)
    {
        for (std::size_t i = 0; i < count; ++i)
            m_leaders.emplace_back(i);
    }

    DeviceId of(DeviceId member)
    {
        while (m_leaders[member] != member)
            member = m_leaders[member] = m_leaders[m_leaders[member]];
        return member;
    }

    void join(DeviceId a, DeviceId b) { m_leaders[of(a)] = of(b); }

private:
    IdVector<DeviceId, DeviceId> m_leaders;
};

} // namespace

LeafGroups::LeafGroups(const Inventory &inventory, const Fabric &fabric, const Rails &rails,
                       const IdVector<DeviceId, int> &tiers)
{
    Sets sets(fabric.switchCount());
    for (const NodeId node : inventory.nodes.ids()) {
        for (const PortId port : rails.computePortsOf(node))
            sets.join(fabric.at(rails.computePortsOf(node).front()).peerDevice, fabric.at(port).peerDevice);
    }
    for (const DeviceId id : tiers.ids())
        m_units.push_back(sets.of(id));
    for (const DeviceId id : tiers.ids()) {
        for (const Trunk &trunk : fabric.trunksOf(id)) {
            if (tiers[id] <= 2 && tiers[trunk.to] <= 2)
                sets.join(id, trunk.to);
        }
    }
    for (const DeviceId id : tiers.ids())
        m_pods.push_back(sets.of(id));
}

std::optional<int> railOfLeaf(const Inventory &inventory, const Fabric &fabric, const Rails &rails, DeviceId leaf)
{
    std::set<int> numbers;
    for (const PortId port : inventory.devices[leaf].ports) {
        if (const PortId peer = port ? fabric.at(port).peer : port; peer && rails.of(peer))
            numbers.insert(rails.number(rails.of(peer)));
    }
    return numbers.size() == 1 ? std::optional(*numbers.begin()) : std::nullopt;
}

} // namespace fabricscope
