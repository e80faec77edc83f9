#include "sources/site/sitefile.h"

#include "config/changes.h"
#include "core/hostlist.h"
#include "core/patterns.h"
#include "evidence/catalogue.h"
#include "evidence/runbook.h"
#include "sources/site/customers.h"

namespace fabricscope {

namespace {

using Kind = SettingRecord::Kind;

[[noreturn]] void rejectAt(const Reading &reading, const YAML::Node &node, const QString &message)
{
    reading.reject(node.Mark().line + 1, message);
}

void addPairs(Kind kind, const QString &nodeList, const YAML::Node &pairs, Reading &reading)
{
    if (!pairs.IsMap())
        rejectAt(reading, pairs, Tr::tr("Expected lines of the form \"name: other name\"."));
    for (const auto &pair : pairs) {
        const QString key = yaml::text(pair.first);
        if (kind == Kind::GpuAdapter && !toInteger<std::uint8_t>(pair.first.Scalar()))
            rejectAt(reading, pair.first, Tr::tr("\"%1\" is not a GPU index.").arg(key));
        if (kind == Kind::Limit && !(toDouble(pair.second.Scalar()) > 0))
            rejectAt(reading, pair.first,
                     Tr::tr("A limit is a plain number: watts, or for storage, requests a second."));
        reading.records.settings.push_back({kind, nodeList, key, yaml::text(pair.second)});
    }
}

void readHosts(const YAML::Node &entry, Reading &reading)
{
    const QString nodeList = yaml::text(entry["nodes"]);
    if (const auto nodes = countHosts(nodeList); !nodes)
        rejectAt(reading, entry, nodes.error().message);
    for (const auto &field : entry) {
        const QString key = yaml::text(field.first);
        if (key == "adapters" || key == "gpus")
            addPairs(key == "gpus" ? Kind::GpuAdapter : Kind::AdapterName, nodeList, field.second, reading);
        else if (key != "nodes")
            rejectAt(reading, field.first, Tr::tr("\"%1\" is not one of nodes, adapters and gpus.").arg(key));
    }
}

using NamedList = std::pair<std::string_view, Kind>;
constexpr std::array<NamedList, 4> namedLists{
    {{"racks", Kind::Rack}, {"feeds", Kind::PowerFeed}, {"loops", Kind::CoolingLoop}, {"links", Kind::WebLink}}};

constexpr std::array<NamedList, 5> namedPairs{{{"aliases", Kind::HostAlias},
                                               {"limits", Kind::Limit},
                                               {"advisories", Kind::Advisory},
                                               {"contacts", Kind::Contact},
                                               {"spares", Kind::Spare}}};

void readSection(const YAML::Node &name, const YAML::Node &value, Reading &reading)
{
    const QString key = yaml::text(name);
    if (key == "fabricscope_site") {
        if (yaml::text(value) != "1")
            rejectAt(reading, name, Tr::tr("This version of Fabricscope reads site files of version 1."));
    } else if (key == "routing") {
        const QString mode = yaml::text(value).toLower();
        if (mode != "static" && mode != "adaptive")
            rejectAt(reading, name, Tr::tr("Routing is either static or adaptive."));
        reading.records.settings.push_back(
            {.kind = mode == "static" ? Kind::StaticRouting : Kind::AdaptiveRouting, .value = "the site file"});
    } else if (const auto pairs = std::ranges::find(namedPairs, key.toStdString(), &NamedList::first);
               pairs != namedPairs.end()) {
        addPairs(pairs->second, {}, value, reading);
    } else if (const auto kind = std::ranges::find(namedLists, key.toStdString(), &NamedList::first);
               kind != namedLists.end()) {
        const auto first = std::ssize(reading.records.settings);
        addPairs(kind->second, {}, value, reading);
        for (SettingRecord &setting : std::span(reading.records.settings).subspan(first)) {
            if (setting.kind == Kind::WebLink && !setting.value.startsWith("https://")
                && !setting.value.startsWith("http://"))
                rejectAt(reading, name,
                         Tr::tr("The link \"%1\" must start with http:// or https://.").arg(setting.key));
            if (setting.kind != Kind::WebLink)
                setting.nodeList = std::exchange(setting.value, {});
            if (const auto members = countHosts(setting.nodeList); !members)
                rejectAt(reading, name, members.error().message);
        }
    } else if (key == "ignore") {
        if (!value.IsSequence())
            rejectAt(reading, name, Tr::tr("\"ignore\" is a list; start each entry with a dash."));
        for (const YAML::Node &entry : value) {
            if (const auto rule = attempt([&] { return config::IgnoreRules({yaml::text(entry)}); }); !rule)
                rejectAt(reading, entry, rule.error().message);
            reading.records.settings.push_back({.kind = Kind::IgnoreRule, .value = yaml::text(entry)});
        }
    } else if (key == "hosts") {
        if (!value.IsSequence())
            rejectAt(reading, name, Tr::tr("\"hosts\" is a list; start each entry with a dash."));
        for (const YAML::Node &entry : value)
            readHosts(entry, reading);
    } else if (key == "tenants" || key == "provider") {
        (key == "tenants" ? readTenants : readProvider)(value, reading);
    } else if (key == "runbook") {
        reading.records.settings.push_back({.kind = Kind::Runbook, .value = toQString(YAML::Dump(value))});
        if (const auto valid = parseRunbook(reading.records.settings.back().value); !valid)
            rejectAt(reading, name, valid.error().message);
    } else if (key == "signals") {
        const std::string entries = YAML::Dump(value);
        if (const auto valid = Catalogue(Catalogue::builtIn()).extend(entries); !valid)
            rejectAt(reading, name, valid.error().message);
        reading.records.settings.push_back({.kind = Kind::Signals, .value = toQString(entries)});
    } else {
        rejectAt(reading, name,
                 Tr::tr("\"%1\" is not one of routing, aliases, hosts, racks, feeds, loops, limits, links, ignore, "
                        "signals, advisories, contacts, spares, "
                        "tenants, provider and runbook.")
                     .arg(key));
    }
}

} // namespace

bool looksLikeSiteFile(std::string_view head)
{
    static const Pattern marker(R"((?m)^"?fabricscope_site"?\s*:)");
    return containsText(head, "fabricscope_site") && marker.isIn(head);
}

void readSiteFile(std::string_view text, Reading &reading)
{
    yaml::withDocument(text, reading.info.source, [&](const YAML::Node &document) {
        for (const auto &section : document)
            readSection(section.first, section.second, reading);
    });
    reading.info.records = static_cast<std::int64_t>(reading.records.settings.size());
}

} // namespace fabricscope
