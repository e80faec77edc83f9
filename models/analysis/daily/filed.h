#pragma once

#include "analysis/incident/journal.h"
#include "core/error.h"
#include "core/formfield.h"

#include <algorithm>
#include <span>

namespace fabricscope {

/// What people file in a case, as rows of its journal. A kind of record adds `shelf`, `fields()` and `check()`.
struct Filed
{
    QString id;
    Time opened;
    QString author;
    bool isRemoved = false;
};

// For the templates below.
void readFields(const QJsonObject &stored, const std::vector<FormField> &fields);
QJsonObject storedFields(const std::vector<FormField> &fields, bool isRemoved);

template <class Record>
QString prefixOf()
{
    return QString(filedPrefix) + Record::shelf + '/';
}

/// The presets as the user has changed them, then the others in the order in which they were opened.
template <class Record>
std::vector<Record> filed(const UserData &data, std::vector<Record> records = {})
{
    const std::size_t presets = records.size();
    for (const Folded &each : foldRows(data, prefixOf<Record>())) {
        const std::span first(records.data(), presets);
        const auto preset = std::ranges::find(first, each.id, &Record::id);
        Record &record = preset != first.end() ? *preset : records.emplace_back();
        static_cast<Filed &>(record) = {each.id, each.opened, each.author, each.fields["removed"].toBool()};
        readFields(each.fields, record.fields());
    }
    std::erase_if(records, [](const Record &record) { return record.isRemoved; });
    return records;
}

/// By the start of its id. Throws Failure.
template <class Record>
Record withId(const std::vector<Record> &records, const QString &id)
{
    const auto isMeant = [&id](const Record &record) { return !id.isEmpty() && record.id.startsWith(id); };
    if (const auto exact = std::ranges::find(records, id, &Record::id); exact != records.end())
        return *exact;
    if (std::ranges::count_if(records, isMeant) != 1)
        refuse(Tr::tr("\"%1\" is not the id of one of those in the list.").arg(id));
    return *std::ranges::find_if(records, isMeant);
}

/// The row that records it, which is new if it has no id. Throws Failure for what breaks a rule.
template <class Record>
JournalRow rowOf(const UserData &data, Record record, const QString &author = currentAuthor())
{
    if (!record.isRemoved)
        record.check();
    QJsonObject before;
    for (const Folded &each :
         record.id.isEmpty() ? std::vector<Folded>() : foldRows(data, prefixOf<Record>() + record.id + '/'))
        before = each.fields;
    return rowFor(data, prefixOf<Record>(), record.id,
                  changedFields(before, storedFields(record.fields(), record.isRemoved)), author);
}

} // namespace fabricscope
