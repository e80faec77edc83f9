#pragma once

#include "core/formfield.h"
#include "reports/document.h"
#include "reports/jsonwriter.h"

namespace fabricscope {

// Filed records, by their fields.

/// Those with these keys, in that order; for no keys, all that have a label.
std::vector<FormField> labelled(const std::vector<FormField> &fields, const QStringList &keys = {});
/// What to show for a word of FormField::choices(), which cases and commands have in English.
QString choiceText(const QString &name);
QString shownText(const FormField &field, const QTimeZone &zone);
Facts factsIn(const std::vector<FormField> &fields, const QTimeZone &zone);
void writeFields(JsonWriter &json, const std::vector<FormField> &fields);

template <class Record>
Table tableOf(std::vector<Record> records, const QStringList &keys, const QTimeZone &zone)
{
    Table table;
    for (Record blank; const FormField &field : labelled(blank.fields(), keys))
        table.columns.push_back({field.label});
    for (Record &record : records) {
        std::vector<Text> &row = table.rows.emplace_back();
        for (const FormField &field : labelled(record.fields(), keys))
            row.emplace_back(shownText(field, zone));
    }
    return table;
}

/// With that field of each record as its first column.
template <class Record, class Owner>
Table withColumn(Table table, const QString &title, const std::vector<Record> &records, QString Owner::*field)
{
    table.columns.insert(table.columns.begin(), {title});
    for (std::size_t i = 0; i < records.size(); ++i)
        table.rows[i].insert(table.rows[i].begin(), records[i].*field);
    return table;
}

} // namespace fabricscope
