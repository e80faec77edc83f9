#include "sources/spreadsheet.h"

#include "core/text.h"
#include "sources/csv.h"
#include "sources/framing.h"

namespace fabricscope {

namespace {

struct Header
{
    std::int64_t line = 0;
    std::size_t offset = 0;
    char delimiter = ',';
    Spreadsheet::Cells titles;
};

std::optional<Header> findHeader(std::string_view text, Spreadsheet::HeaderTest isHeader)
{
    constexpr std::int64_t mostAbove = 20;
    for (Lines lines(text); const auto line = lines.next();) {
        for (const char delimiter : {',', ';', '\t', '|'}) {
            const CsvRows rows = containsText(*line, {&delimiter, 1}) ? csvRows(*line, delimiter) : CsvRows();
            if (!rows.empty() && isHeader(rows.front()))
                return Header{lines.number(), static_cast<std::size_t>(line->data() - text.data()), delimiter,
                              rows.front()};
        }
        if (lines.number() > mostAbove)
            break;
    }
    return std::nullopt;
}

} // namespace

QString Spreadsheet::Row::operator[](std::optional<std::size_t> column) const
{
    return column && *column < cells.size() ? toQString(cells[*column]).simplified() : QString();
}

bool Spreadsheet::isIn(std::string_view head, HeaderTest isHeader)
{
    return findHeader(head, isHeader).has_value();
}

Spreadsheet Spreadsheet::read(std::string_view text, HeaderTest isHeader, Reading &reading)
{
    text = withoutClosingFrame(text);
    const std::optional<Header> header = findHeader(text, isHeader);
    if (!header) // masking may have changed it
        reading.reject(0, Tr::tr("Its header row cannot be read."));
    Spreadsheet sheet{header->titles, {}};
    std::int64_t next = header->line;
    for (Cells &cells : csvRows(text.substr(header->offset), header->delimiter)) {
        const std::int64_t line = next++;
        for (const std::string &cell : cells)
            next += std::ranges::count(cell, '\n');
        if (line != header->line && cells != sheet.titles)
            sheet.rows.push_back({line, std::move(cells)});
    }
    // People leave empty cells off the end of a row, but then seldom of the last alone.
    const auto isShort
        = [&sheet](const Row &row) { return row.cells.size() > 1 && row.cells.size() < sheet.titles.size(); };
    if (!text.ends_with('\n') && std::ranges::count_if(sheet.rows, isShort) == 1 && isShort(sheet.rows.back())) {
        reading.cutShort(sheet.rows.back().line, Tr::tr("It ends in the middle of a record."));
        sheet.rows.pop_back();
    }
    return sheet;
}

std::string_view withoutZeroFraction(std::string_view cell)
{
    const std::size_t point = cell.find_first_not_of("0123456789");
    const bool isWhole = point > 0 && point < cell.size() - 1 && (cell[point] == '.' || cell[point] == ',')
        && cell.find_first_not_of('0', point + 1) == std::string_view::npos;
    return isWhole ? cell.substr(0, point) : cell;
}

} // namespace fabricscope
