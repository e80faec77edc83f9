#include "analysis/tiers.h"

#include "core/tr.h"

namespace fabricscope {

QString tierTitle(int tier)
{
    return QStringList{Tr::tr("Nodes"), Tr::tr("Leaves"), Tr::tr("Spines"), Tr::tr("Cores")}.value(
        tier, Tr::tr("Tier %1").arg(tier));
}

IdVector<DeviceId, int> switchTiers(const Inventory &inventory, const Fabric &fabric)
{
    IdVector<DeviceId, int> hostPorts(fabric.switchCount());
    for (const Link &link : fabric.links()) {
        if (const DeviceId leaf = inventory.ports[link.b].device;
            inventory.devices[inventory.ports[link.a].device].kind == DeviceKind::Adapter && fabric.isSwitch(leaf))
            ++hostPorts[leaf];
    }
    // A management host on a spine does not make that a leaf.
    const int most = hostPorts.empty() ? 0 : std::ranges::max(hostPorts);
    IdVector<DeviceId, int> tiers(fabric.switchCount());
    std::vector<DeviceId> queue;
    for (const int least : {most / 4 + 1, 1}) {
        for (const DeviceId id : tiers.ids()) {
            if (hostPorts[id] >= least && tiers[id] == 0) {
                tiers[id] = 1;
                queue.push_back(id);
            }
        }
        for (std::size_t i = 0; i < queue.size(); ++i) {
            for (const Trunk &trunk : fabric.trunksOf(queue[i])) {
                if (tiers[trunk.to] == 0) {
                    tiers[trunk.to] = tiers[queue[i]] == 2 && hostPorts[trunk.to] > 0 ? 1 : tiers[queue[i]] + 1;
                    queue.push_back(trunk.to);
                }
            }
        }
    }
    return tiers;
}

} // namespace fabricscope
