#include "core/patterns.h"
#include "sources/framing.h"
#include "sources/slurm/fields.h"
#include "sources/slurm/keyvalues.h"
#include "sources/slurm/readers.h"
#include "sources/yaml.h"

namespace fabricscope {

namespace {

using Kind = NodeGroupRecord::Kind;

NodeGroupRecord makeGroup(Kind kind, std::string_view name, std::string_view nodes, std::string_view children)
{
    if (kind == Kind::Switch && nodes.empty() && children.empty())
        slurm::badField(Tr::tr("The switch lists neither nodes nor switches."));
    return {kind, slurm::text(name), slurm::hostList(nodes), slurm::hostList(children)};
}

struct YamlSection
{
    const char *plugin;
    const char *list;
    const char *nameKey;
    Kind kind;
};

constexpr std::array yamlSections{
    YamlSection{"tree", "switches", "switch", Kind::Switch},
    YamlSection{"block", "blocks", "block", Kind::Block},
    YamlSection{"ring", "rings", "ring", Kind::Ring},
    YamlSection{"torus3d", "toruses", "name", Kind::Torus},
};

std::size_t firstTopologyIn(std::string_view text)
{
    return text.starts_with("- topology:") ? 0 : text.find("\n- topology:");
}

} // namespace

bool looksLikeTopologyConf(std::string_view head)
{
    static const Pattern entry(R"((?mi)^[ \t]*(Switch|Block)Name=)");
    return entry.isIn(head);
}

void readTopologyConf(std::string_view text, Reading &reading)
{
    reading.info.standing = Standing::Intended;
    for (Lines lines(text); auto line = lines.next();) {
        const std::int64_t number = lines.number();
        std::string entry;
        for (; line; line = lines.next()) {
            entry += trimmed(takeUntil(*line, '#'));
            if (!entry.ends_with('\\'))
                break;
            entry.pop_back();
        }
        const KeyValues fields(entry);
        const bool isBlock = fields.has("BlockName");
        if (isBlock || fields.has("SwitchName")) {
            slurm::addOrSkip(reading.records.groups, reading, number, entry, [&] {
                return makeGroup(isBlock ? Kind::Block : Kind::Switch, fields[isBlock ? "BlockName" : "SwitchName"],
                                 fields["Nodes"], fields["Switches"]);
            });
        }
    }
}

bool looksLikeTopologyYaml(std::string_view head)
{
    return firstTopologyIn(head) != std::string_view::npos;
}

void readTopologyYaml(std::string_view text, Reading &reading)
{
    reading.info.standing = Standing::Intended;
    const std::string source = documentAt(text, std::min(firstTopologyIn(text), text.size()));
    yaml::withDocument(source, reading.info.source, [&](const YAML::Node &topologies) {
        for (const YAML::Node &topology : topologies) {
            for (const YamlSection &section : yamlSections) {
                for (const YAML::Node &group :
                     topology[section.plugin] ? topology[section.plugin][section.list] : YAML::Node()) {
                    const auto field = [&](const char *key) { return yaml::text(group[key]).toStdString(); };
                    slurm::addOrSkip(
                        reading.records.groups, reading, group.Mark().line + 1, field(section.nameKey), [&] {
                            return makeGroup(section.kind, field(section.nameKey), field("nodes"), field("children"));
                        });
                }
            }
        }
    });
}

} // namespace fabricscope
