#include "sources/csv.h"

#include "core/text.h"

#include <csv.h>

namespace fabricscope {

CsvRows csvRows(std::string_view text, char delimiter)
{
    CsvRows rows(1);
    const auto addCell = [](void *cell, std::size_t size, void *to) {
        static_cast<CsvRows *>(to)->back().emplace_back(
            trimmed(std::string_view(static_cast<const char *>(cell), size)));
    };
    const auto endRow = [](int, void *to) { static_cast<CsvRows *>(to)->emplace_back(); };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
    csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' || c == '\r' ? 1 : 0; });
    csv_set_term_func(&parser, [](unsigned char c) { return c == '\n' ? 1 : 0; });
    csv_parse(&parser, text.data(), text.size(), addCell, endRow, &rows);
    csv_fini(&parser, addCell, endRow, &rows);
    csv_free(&parser);
    rows.pop_back();
    return rows;
}

std::string bareTitle(std::string_view title)
{
    std::string text = lowered(title);
    std::erase_if(text, [](char c) { return !isLetterOrDigit(c); });
    return text;
}

} // namespace fabricscope
