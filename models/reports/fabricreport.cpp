#include "reports/fabricreport.h"

#include "analysis/jobpath.h"
#include "analysis/tiers.h"
#include "core/text.h"

#include <set>

namespace fabricscope {

namespace {

QString quoted(const QString &text)
{
    return '"' + printable(text).replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

} // namespace

Table changesTable(const Inventory &inventory, const FabricChanges &changes, std::size_t mostRows)
{
    Table table{{{Tr::tr("Component")}, {Tr::tr("Change")}}};
    const auto add = [&](Component component, const QString &change) {
        if (table.rows.size() < mostRows)
            table.rows.push_back({Text(inventory.name(component), Text::Refers::Component), change});
    };
    for (const LinkChange &link : changes.links) {
        const std::array texts{Tr::tr("now cabled to %1").arg(inventory.name(link.b)),
                               Tr::tr("no longer cabled to %1").arg(inventory.name(link.b)),
                               Tr::tr("%1, was %2").arg(link.rateAfter, link.rateBefore)};
        add(link.a, texts.at(static_cast<std::size_t>(link.kind)));
    }
    for (const DeviceId device : changes.rerouted)
        add(device, Tr::tr("other routes"));
    for (const NodeId node : changes.reallocated)
        add(node, Tr::tr("other jobs"));
    return table;
}

QString fabricAsDot(const Cloud &cloud, Time moment)
{
    const Inventory &inventory = cloud.inventory();
    const Fabric &fabric = cloud.networkAt(moment).fabric;
    const IdVector<DeviceId, int> tiers = switchTiers(inventory, fabric);
    const auto tierAt = [&](PortId port) { return tierOf(tiers, inventory.ports[port].device); };
    std::map<int, std::set<QString>> ranks;
    const auto endOf = [&](PortId port) {
        const DeviceId device = inventory.ports[port].device;
        const QString owner = inventory.name(inventory.nodeOf(device) ? Component(inventory.nodeOf(device)) : device);
        ranks[tierAt(port)].insert(quoted(owner));
        return std::pair(quoted(owner), quoted(inventory.name(port).sliced(owner.size() + 1)));
    };
    QString edges;
    for (const Link &link : fabric.links()) {

        const auto [lower, upper] = std::ranges::minmax(link.a, link.b, {}, tierAt);
        const auto [from, fromPort] = endOf(upper);
        const auto [to, toPort] = endOf(lower);
        edges += "  " + from + " -- " + to + " [from_port=" + fromPort + ", to_port=" + toPort
            + ", rate=" + quoted(link.rate) + "];\n";
    }
    QString text = "graph fabric {\n  label=" + quoted(isoText(moment)) + ";\n  node [shape=box];\n";
    for (const auto &[tier, names] : ranks | std::views::reverse)
        text += "  { rank=same; " + QStringList(names.begin(), names.end()).join("; ") + "; }\n";
    return text + edges + "}\n";
}

} // namespace fabricscope
