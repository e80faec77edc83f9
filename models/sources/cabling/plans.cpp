#include "core/graphvizlock.h"
#include "core/patterns.h"
#include "sources/cabling/readers.h"
#include "sources/framing.h"
#include "sources/yaml.h"

#include <graphviz/cgraph.h>

namespace fabricscope {

namespace {

const Pattern &graphStart()
{
    static const Pattern start(R"((?m)^\s*(?:strict\s+)?(?:di)?graph(?:\s+(?:"[^"\n]*"|[\w.]+))?\s*\{)");
    return start;
}

QString attributeOf(void *object, std::initializer_list<const char *> names)
{
    for (const char *name : names) {
        if (const char *value = agget(object, QByteArray(name).data()); value && *value != 0)
            return QString::fromUtf8(value);
    }
    return {};
}

/// Graphviz reports to a plain function.
std::string &graphvizMessage()
{
    static std::string message;
    return message;
}

} // namespace

void finishPlan(Reading &reading)
{
    reading.info.standing = Standing::Intended;
    reading.info.records = std::ssize(reading.records.wires);
    if (reading.records.wires.empty() && !reading.firstSkipped())
        reading.reject(0, Tr::tr("It is a cabling plan that lists no cables."));
}

bool looksLikeDot(std::string_view head)
{
    return containsText(head, "graph") && graphStart().isIn(head);
}

void readDot(std::string_view text, Reading &reading)
{
    const auto start = static_cast<std::size_t>(graphStart().find(text).value().front().data() - text.data());
    std::string source = documentAt(text, start);
    source.resize(std::min(source.rfind('}'), source.size() - 1) + 1);
    const std::scoped_lock lock(graphvizMutex());
    graphvizMessage().clear();
    const agusererrf earlier
        = agseterrf([](char *message) { return static_cast<int>(graphvizMessage().append(message).size()); });
    const std::unique_ptr<Agraph_t, decltype(&agclose)> graph(agmemread(source.c_str()), agclose);
    agseterrf(earlier);
    if (!graph)
        reading.reject(0, Tr::tr("It is not a whole DOT graph (%1).").arg(toQString(graphvizMessage()).simplified()));
    for (Agnode_t *node = agfstnode(graph.get()); node; node = agnxtnode(graph.get(), node)) {
        for (Agedge_t *edge = agfstout(graph.get(), node); edge; edge = agnxtout(graph.get(), edge)) {
            const WireRecord wire{QString::fromUtf8(agnameof(node)), attributeOf(edge, {"tailport", "from_port"}),
                                  QString::fromUtf8(agnameof(aghead(edge))), attributeOf(edge, {"headport", "to_port"}),
                                  attributeOf(edge, {"speed", "rate"})};
            // NVIDIA Air's stand-ins for no cable at all.
            if (wire.peer == "outbound" || wire.peer == "unconnected")
                continue;
            if (wire.port.isEmpty() || wire.peerPort.isEmpty())
                reading.skip(0,
                             Tr::tr("A cable needs both its ports, as in \"leaf1\":\"swp1\" -- \"spine1\":\"swp2\"."),
                             (wire.device + " -- " + wire.peer).toStdString());
            else
                reading.records.wires.push_back(wire);
        }
    }
    finishPlan(reading);
}

bool looksLikeOnesIntent(std::string_view head)
{
    return containsText(head, "Connectivity:") && containsText(head, "switchId:");
}

void readOnesIntent(std::string_view text, Reading &reading)
{
    static const Pattern ends(R"(^\s*([A-Z]+\d+)_(\S+?)\s*\|\s*([A-Z]+\d+)_(\S+)\s*$)");
    const std::string source = documentAt(text, std::min(text.find("Inventory:"), text.find("Connectivity:")));
    yaml::withDocument(source, reading.info.source, [&](const YAML::Node &document) {
        std::map<std::string, QString, std::less<>> names;
        std::vector<YAML::Node> links;
        for (const auto &[tier, prefix] : {std::pair("SSpine", "SS"), {"Spine", "S"}, {"Leaf", "L"}, {"Tor", "T"}}) {
            for (const YAML::Node &device : document["Connectivity"][tier]) {
                names[prefix + device["switchId"].as<std::string>()] = yaml::text(device["switchName"]);
                for (const YAML::Node &link : device["Links"])
                    links.push_back(link["link"]);
            }
        }
        for (const YAML::Node &link : links) {
            const auto found = ends.find(link.Scalar());
            const auto isKnown = [&](std::size_t group) { return names.contains((*found)[group]); };
            if (!found || !isKnown(1) || !(isKnown(3) || (*found)[3].starts_with('H'))) {
                reading.skip(link.Mark().line + 1,
                             Tr::tr("A link is two ends of listed switches, as in \"S1_Ethernet0 | L1_Ethernet48\"."),
                             link.Scalar());
                continue;
            }
            const auto tierOf = [&](std::size_t group) {
                return (*found)[group].substr(0, (*found)[group].find_first_of("0123456789"));
            };
            // Hosts have only numbers here, and a leaf's links down may be layer 2.
            const bool isRouted = isKnown(3) && tierOf(1) != tierOf(3) && tierOf(1) != "T" && tierOf(3) != "T";
            reading.records.wires.push_back({names.find((*found)[1])->second,
                                             toQString((*found)[2]),
                                             isKnown(3) ? names.find((*found)[3])->second : QString(),
                                             toQString((*found)[4]),
                                             {},
                                             isRouted});
        }
    });
    finishPlan(reading);
}

} // namespace fabricscope
