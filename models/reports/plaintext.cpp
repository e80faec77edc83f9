#include "reports/plaintext.h"

namespace fabricscope {

namespace {

using Row = QStringList;

QString aligned(const std::vector<Row> &rows, const std::vector<Table::Column> &columns)
{
    std::vector<qsizetype> widths(columns.size());
    for (const Row &row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    }
    QString text;
    for (const Row &row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            text += (columns[i].isNumber ? row[i].rightJustified(widths[i]) : row[i].leftJustified(widths[i])) + "  ";
        while (text.endsWith(' '))
            text.chop(1);
        text += '\n';
    }
    return text;
}

Row contentsOf(const std::vector<Text> &texts)
{
    Row row;
    for (const Text &text : texts)
        row.append(printable(text.content));
    return row;
}

QString render(const Heading &heading)
{
    return printable(heading.text) + '\n';
}

QString render(const Paragraph &paragraph)
{
    return (paragraph.tone >= Tone::Warning ? "! " : "") + printable(paragraph.text) + '\n';
}

QString render(const Listing &listing)
{
    QString text;
    for (QString line : listing.lines)
        text += printable(line.replace('\t', "    ")) + '\n';
    return text;
}

QString render(const Chart &chart)
{
    return render(Listing{{chart.title, toSparkline(chart)}});
}

QString render(const Bars &chart)
{
    return render(asListing(chart));
}

QString render(const Facts &facts)
{
    std::vector<Row> rows;
    for (const auto &[label, values] : facts.facts)
        rows.push_back({printable(label), contentsOf(values).join(", ")});
    return aligned(rows, {{}, {}}) + (facts.origin.isEmpty() ? QString() : '(' + printable(facts.origin) + ")\n");
}

QString render(const Table &table)
{
    std::vector<Row> rows(1);
    for (const Table::Column &column : table.columns)
        rows.front().append(printable(column.title).toUpper());
    for (const std::vector<Text> &row : table.rows)
        rows.push_back(contentsOf(row));
    return aligned(rows, table.columns);
}

} // namespace

QString toPlainText(const Document &document)
{
    QString text;
    const Block *previous = nullptr;
    for (const Block &block : document) {
        const bool belongsToPrevious = !previous || std::holds_alternative<Heading>(*previous)
            || (std::holds_alternative<Paragraph>(*previous) && std::holds_alternative<Paragraph>(block));
        text
            += (belongsToPrevious ? "" : "\n") + std::visit([](const auto &content) { return render(content); }, block);
        previous = &block;
    }
    return text;
}

} // namespace fabricscope
