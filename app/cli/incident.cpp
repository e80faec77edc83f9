#include "app/cli/commands.h"
#include "app/cli/jsonfields.h"
#include "casefile/userdata.h"
#include "core/formfield.h"
#include "reports/incidentreport.h"
#include "reports/story/storywords.h"

namespace fabricscope::cli {

namespace {

Incident changedBy(const Arguments::IncidentOptions &options, Incident incident, const Arguments &arguments,
                   Console &console)
{
    const auto take = [](auto &field, const auto &option) { field = option.value_or(field); };
    const auto takeTime = [&console](std::optional<Time> &field, const QString &text) {
        field = text.isEmpty() ? field : console.time(text);
    };
    take(incident.title, options.title);
    take(incident.publicTitle, options.publicTitle);
    take(incident.severity, options.severity);
    take(incident.state, options.state);
    take(incident.verification, options.verification);
    if (options.scope)
        incident.scope = listIn(*options.scope);
    if (options.cause)
        incident.cause
            = *options.cause < causeNames().size() ? std::optional(PublicCause(*options.cause)) : std::nullopt;
    takeTime(incident.from, arguments.from);
    takeTime(incident.to, arguments.to);
    takeTime(incident.detected, options.detected);
    takeTime(incident.scoped, options.scoped);
    takeTime(incident.closed, options.closed);
    for (const QString &owner : options.owners) {
        const auto *layer = std::ranges::find(Incident::layers, owner.section('=', 0, 0),
                                              [](const char *name) { return QString(name); });
        if (layer == Incident::layers.end() || !owner.contains('='))
            refuse(Tr::tr(
                "Give an owner as LAYER=NAME. The layers are server, fabric, scheduler, security and application."));
        incident.owners.at(static_cast<std::size_t>(layer - Incident::layers.begin())) = owner.section('=', 1);
    }
    return incident;
}

void writeIncident(JsonWriter &json, const Incident &incident)
{
    json.field("id", incident.id);
    json.field("title", incident.title);
    json.field("public_title", unlessEmpty(incident.publicTitle));
    json.field("severity", incident.severity);
    json.field("state", stateNames().at(static_cast<int>(incident.state)));
    json.field("scope", incident.scope);
    json.field("cause",
               incident.cause ? std::optional(causeNames().at(static_cast<int>(*incident.cause))) : std::nullopt);
    json.field("verification", unlessEmpty(incident.verification));
    json.key("owners").object([&] {
        for (std::size_t i = 0; i < Incident::layers.size(); ++i)
            json.field(Incident::layers.at(i), unlessEmpty(incident.owners.at(i)));
    });
}

void writeBriefing(JsonWriter &json, const Cloud &cloud, const Briefing &briefing,
                   const std::vector<TimelineItem> &items)
{
    const ResponseTimes times = responseTimesOf(briefing);
    writeIncident(json, briefing.incident);
    json.field("from", briefing.situation.window.from);
    json.field("to", briefing.situation.window.to);
    json.field("onset", briefing.situation.onset);
    json.field("tenants", affectedTenants(cloud, briefing.situation));
    for (const auto &[name, time] : {std::pair("time_to_detect", times.detect),
                                     {"time_to_scope", times.scope},
                                     {"time_to_resolve", times.resolve}})
        json.field(name, time ? std::optional(secondsOf(*time)) : std::nullopt);
    json.key("timeline").objects(items, [&](const TimelineItem &item) {
        json.field("time", item.time);
        json.field("kind", item.entry ? entryKindNames().at(static_cast<int>(item.entry->kind)) : "evidence");
        json.field("text", item.text);
        json.field("id", item.entry ? std::optional(item.entry->id) : std::nullopt);
        json.field("author", item.entry ? std::optional(item.entry->author) : std::nullopt);
        json.field("tenants", item.entry ? item.entry->tenants : QStringList());
    });
}

} // namespace

Completion runIncidents(const Arguments &arguments, Console &console)
{
    const Journal journal(readUserData(arguments.casePath));
    Table table{{{Tr::tr("Id")}, {Tr::tr("Severity"), true}, {Tr::tr("State")}, {Tr::tr("Title")}}};
    for (const Incident &each : journal.incidents())
        table.rows.push_back({each.id, QString::number(each.severity), stateText(each.state), each.title});
    console.answer(
        [&](JsonWriter &json) {
            json.object([&] {
                json.key("incidents").objects(journal.incidents(), [&](const Incident &each) {
                    writeIncident(json, each);
                });
            });
        },
        [&] {
            return orElse(table,
                          Tr::tr("The case has no incident. Open one with \"incident CASE --new --title TEXT\"."));
        });
    return Completion::Whole;
}

Completion runIncident(const Arguments &arguments, Console &console)
{
    const auto cloud = openCloud(arguments.casePath);
    Journal journal(readUserData(arguments.casePath));
    const std::optional<Incident> before = arguments.isNew ? Incident() : journal.findIncident(arguments.incident);
    if (!before)
        refuse(Tr::tr("The case has no incident. Open one with --new --title TEXT."));
    Incident incident = changedBy(arguments.changes, *before, arguments, console);
    if (arguments.isNew || incident != *before) {
        checkScope(*cloud, incident.scope);
        const JournalRow row = journal.record(incident, currentAuthor());
        writeUserData(arguments.casePath, row.name, row.value);
        journal = Journal(readUserData(arguments.casePath));
        incident = journal.findIncident(row.id).value();
    }
    const Briefing briefing = brief(*cloud, incident);
    const std::vector<TimelineItem> items = timelineOf(*cloud, briefing, journal.entriesOf(incident));
    console.answer([&](JsonWriter &json) { json.object([&] { writeBriefing(json, *cloud, briefing, items); }); },
                   [&] {
                       Table timeline = timelineTable(items, console.zone());
                       timeline.columns.insert(timeline.columns.begin(), {Tr::tr("Id")});
                       for (std::size_t i = 0; i < items.size(); ++i)
                           timeline.rows[i].emplace(timeline.rows[i].begin(), items[i].entry.value_or(Entry()).id);
                       return Document{Heading{QString("%1 (%2)").arg(incident.title, incident.id)},
                                       incidentHeadline(*cloud, briefing, console.zone()),
                                       incidentFacts(*cloud, briefing, console.zone()), Heading{Tr::tr("Timeline")},
                                       timeline};
                   });
    return Completion::Whole;
}

Completion runMerge(const Arguments &arguments, Console &console)
{
    const qsizetype count = mergeJournal(arguments.casePath, arguments.otherCase);
    console.answer([&](JsonWriter &json) { json.object([&] { json.field("merged", std::int64_t{count}); }); },
                   [&] { return Document{mergeText(count)}; });
    return Completion::Whole;
}

} // namespace fabricscope::cli
