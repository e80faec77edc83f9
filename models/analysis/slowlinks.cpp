#include "analysis/slowlinks.h"

#include "analysis/tiers.h"
#include "cloud/names.h"

namespace fabricscope {

std::map<LinkId, QString> slowLinks(const Inventory &inventory, const Fabric &fabric)
{
    const IdVector<DeviceId, int> tiers = switchTiers(inventory, fabric);
    std::map<std::pair<SubnetId, int>, std::map<QString, std::vector<LinkId>>> kinds;
    for (const LinkId id : fabric.links().ids()) {
        const Link &link = fabric.links()[id];
        const DeviceId a = inventory.ports[link.a].device;
        const DeviceId b = inventory.ports[link.b].device;
        if (fabric.isSwitch(b) && inventory.devices[a].kind != DeviceKind::AggregationNode)
            kinds[{fabric.subnetOf(b), tiers[b] + tierOf(tiers, a)}][link.rate].push_back(id);
    }
    std::map<LinkId, QString> slow;
    for (const auto &[kind, byRate] : kinds) {
        const QString &usual = std::ranges::max_element(byRate, {}, [](const auto &entry) {
                                   return std::pair(entry.second.size(), bytesPerSecondOf(entry.first));
                               })->first;
        for (const auto &[rate, links] : byRate) {
            for (const LinkId id : bytesPerSecondOf(rate) > 0 && bytesPerSecondOf(rate) < bytesPerSecondOf(usual)
                     ? std::span(links)
                     : std::span<const LinkId>())
                slow[id] = usual;
        }
    }
    return slow;
}

} // namespace fabricscope
