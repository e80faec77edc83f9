#pragma once

#include "analysis/daily/filed.h"
#include "app/cli/commands.h"
#include "casefile/userdata.h"
#include "reports/daily/filedreport.h"

namespace fabricscope::cli {

// What the commands for filed records share. All throw Failure.

inline bool editsRecord(const Arguments &arguments)
{
    return arguments.isNew || arguments.withdraw || !arguments.daily.fields.empty();
}

template <class Record>
Record edited(Record record, const Arguments &arguments, Console &console)
{
    for (const FormField &field : record.fields()) {
        if (const auto given = arguments.daily.fields.find(field.key); given != arguments.daily.fields.end())
            field.read(given->second, console.zone());
    }
    record.isRemoved = arguments.withdraw;
    return record;
}

/// The one that is named or new, with the options applied. Nothing if the list is asked for.
template <class Record>
std::optional<Record> chosen(const std::vector<Record> &records, const Arguments &arguments, Console &console)
{
    const bool isNew = arguments.isNew || (arguments.daily.onlyPreviews && arguments.daily.id.isEmpty());
    if (!isNew && arguments.daily.id.isEmpty() && (editsRecord(arguments) || !arguments.daily.baseline.isEmpty()))
        refuse(Tr::tr("Give the id of the one to change, or --new."));
    if (!isNew && arguments.daily.id.isEmpty())
        return std::nullopt;
    return edited(isNew ? Record() : withId(records, arguments.daily.id), arguments, console);
}

template <class Record>
void keep(const QString &casePath, Record &record)
{
    const JournalRow row = rowOf(readUserData(casePath), record);
    writeUserData(casePath, row.name, row.value);
    record.id = row.id;
}

template <class Record>
void writeRecord(JsonWriter &json, Record record)
{
    json.field("id", record.id);
    json.field("author", record.author);
    writeFields(json, record.fields());
}

template <class Record>
Completion showList(const char *key, const std::vector<Record> &records, const Table &table, Console &console)
{
    console.answer(
        [&](JsonWriter &json) {
            json.object([&] { json.key(key).objects(records, [&](const Record &each) { writeRecord(json, each); }); });
        },
        [&] { return orElse(table, Tr::tr("There are none.")); });
    return Completion::Whole;
}

template <class Record>
Table withIds(const Table &table, const std::vector<Record> &records)
{
    return withColumn(table, Tr::tr("Id"), records, &Filed::id);
}

} // namespace fabricscope::cli
