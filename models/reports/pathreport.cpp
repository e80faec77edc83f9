#include "reports/pathreport.h"

#include "reports/jobreport.h"

namespace fabricscope {

Paragraph pathHeadline(const Inventory &inventory, const PathAnswer &answer)
{
    const QString from = inventory.name(answer.from);
    const QString to = inventory.name(answer.to);
    if (answer.paths.empty())
        return {Tr::tr("Traffic from %1 does not reach %2.").arg(from, to), Tone::Alarm};
    const QString links = counted(answer.paths.front().ports.size() / 2, Tr::tr("%1 link"), Tr::tr("%1 links"));
    if (answer.paths.front().certainty == Certainty::Routed)
        return {Tr::tr("%1 reaches %2 by a routed path of %3.").arg(from, to, links)};
    const QString paths = answer.isTruncated
        ? Tr::tr("more than %1 possible paths").arg(countText(std::ssize(answer.paths)))
        : counted(answer.paths.size(), Tr::tr("%1 possible path"), Tr::tr("%1 possible paths"));
    return {Tr::tr("%1 reaches %2 by %3 of %4.").arg(from, to, paths, links)};
}

Table pathTable(const Inventory &inventory, const Fabric &fabric, const PathAnswer &answer, std::size_t mostPaths)
{
    const auto named = [&inventory](PortId port) { return Text(inventory.name(port), Text::Refers::Component); };
    if (answer.paths.size() <= 1) {
        const std::vector<PortId> &ports = answer.paths.empty() ? answer.brokenRoute : answer.paths.front().ports;
        Table table{{{Tr::tr("Hop"), true}, {Tr::tr("Leaves by")}, {Tr::tr("Arrives at")}, {Tr::tr("Rate")}}};
        for (std::size_t i = 0; i + 1 < ports.size(); i += 2)
            table.rows.push_back({QString::number(i / 2 + 1), named(ports[i]), named(ports[i + 1]),
                                  fabric.links()[fabric.at(ports[i]).link].rate});
        return table;
    }
    Table table{{{Tr::tr("Path"), true}}};
    for (std::size_t hop = 2; hop < answer.paths.front().ports.size(); hop += 2)
        table.columns.push_back({Tr::tr("Hop %1 leaves by").arg(hop / 2 + 1)});
    for (const Path &path : std::span(answer.paths).first(std::min(mostPaths, answer.paths.size()))) {
        std::vector<Text> row{QString::number(table.rows.size() + 1)};
        for (std::size_t hop = 2; hop < path.ports.size(); hop += 2)
            row.push_back(named(path.ports[hop]));
        table.rows.push_back(std::move(row));
    }
    return table;
}

Document pathReport(const Inventory &inventory, const Fabric &fabric, const PathAnswer &answer)
{
    constexpr std::size_t mostPaths = 32;
    Document document{pathHeadline(inventory, answer)};
    for (const Finding &finding : answer.findings)
        document.emplace_back(paragraphOf(finding));
    if (Table table = pathTable(inventory, fabric, answer, mostPaths); !table.rows.empty())
        document.emplace_back(std::move(table));
    if (answer.paths.size() > mostPaths)
        document.emplace_back(
            Paragraph{Tr::tr("These are the first %1. --json lists them all.").arg(mostPaths), Tone::Quiet});
    return document;
}

} // namespace fabricscope
