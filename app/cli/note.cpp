#include "app/cli/commands.h"
#include "casefile/userdata.h"
#include "reports/incidentreport.h"

namespace fabricscope::cli {

namespace {

Completion showHistory(const std::vector<Entry> &versions, Console &console)
{
    const auto writeVersion = [](JsonWriter &json, const Entry &version) {
        json.field("written", version.written);
        json.field("author", version.author);
        json.field("text", textOf(version));
        json.field("tenants", version.tenants);
        json.field("removed", version.isRemoved);
    };
    console.answer(
        [&](JsonWriter &json) {
            json.object([&] {
                json.field("id", versions.front().id);
                json.key("history").objects(versions, [&](const Entry &version) { writeVersion(json, version); });
            });
        },
        [&] {
            return Document{Heading{Tr::tr("Entry %1").arg(versions.front().id)},
                            historyTable(versions, console.zone())};
        });
    return Completion::Whole;
}

Completion keep(const Arguments &arguments, const Journal &journal, Entry entry, Console &console)
{
    if (entry.id.isEmpty())
        entry.incident = journal.findIncident(arguments.incident).value_or(Incident()).id;
    entry.time = console.time(arguments.at).value_or(entry.time);
    const JournalRow row = journal.record(entry, currentAuthor());
    writeUserData(arguments.casePath, row.name, row.value);
    return showHistory(Journal(readUserData(arguments.casePath)).historyOf(row.id), console);
}

} // namespace

Completion runNote(const Arguments &arguments, Console &console)
{
    const Journal journal(readUserData(arguments.casePath));
    Entry entry = arguments.entry.isEmpty() ? Entry{.time = now()} : journal.historyOf(arguments.entry).back();
    if (!arguments.entry.isEmpty() && arguments.text.isEmpty() && arguments.at.isEmpty() && arguments.tenants.isEmpty()
        && !arguments.entryKind && !arguments.isInternal && !arguments.withdraw)
        return showHistory(journal.historyOf(arguments.entry), console);
    for (const QString &tenant : arguments.tenants)
        checkTenant(*openCloud(arguments.casePath), tenant);
    entry.text = arguments.text.isEmpty() ? entry.text : arguments.text;
    entry.kind = arguments.entryKind.value_or(entry.kind);
    entry.tenants = arguments.tenants.isEmpty() && !arguments.isInternal ? entry.tenants : arguments.tenants;
    entry.isRemoved = arguments.withdraw;
    return keep(arguments, journal, entry, console);
}

Completion runPin(const Arguments &arguments, Console &console)
{
    const auto cloud = openCloud(arguments.casePath);
    const UserData data = readUserData(arguments.casePath);
    const Entry pin{.kind = arguments.entryKind.value_or(Entry::Kind::Chart),
                    .time = console.time(arguments.at).value_or(cloud->defaultMoment()),
                    .text = arguments.text,
                    .subjects = {arguments.before, arguments.after}};
    pinnedContent(*cloud, data, pin, cloud->defaultWindow(), console.zone()); // refuses what cannot be shown
    return keep(arguments, Journal(data), pin, console);
}

} // namespace fabricscope::cli
