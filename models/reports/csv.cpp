#include "reports/csv.h"

#include <QRegularExpression>

namespace fabricscope {

QString spreadsheetText(const QString &text)
{
    const QString line = text.simplified();
    return !line.isEmpty() && QStringView(u"=+-@\"").contains(line.front()) ? '\'' + line : line;
}

QString csvField(const QString &text)
{
    // Where the decimal sign is a comma, spreadsheets start a cell at each semicolon, also between these quotes.
    static const QRegularExpression laterFormula(R"(;(?=[=+@"-]))");
    const QString safe = spreadsheetText(text).replace(laterFormula, ";'");
    return safe.contains(',') || safe.contains(';') || safe.contains('"')
        ? '"' + QString(safe).replace('"', "\"\"") + '"'
        : safe;
}

QString toCsv(const Table &table)
{
    QStringList fields;
    for (const Table::Column &column : table.columns)
        fields.append(csvField(column.title));
    QString text = fields.join(',') + '\n';
    for (const std::vector<Text> &row : table.rows) {
        fields.clear();
        for (const Text &cell : row)
            fields.append(csvField(cell.content));
        text += fields.join(',') + '\n';
    }
    return text;
}

} // namespace fabricscope
