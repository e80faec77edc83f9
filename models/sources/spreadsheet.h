#pragma once

#include "sources/reading.h"

namespace fabricscope {

/// A sheet saved as CSV with any usual delimiter. Its header is the first row, near the top, that passes a test.
struct Spreadsheet
{
    using Cells = std::vector<std::string>;
    using HeaderTest = bool (*)(const Cells &);

    struct Row
    {
        std::int64_t line = 0;
        Cells cells;

        /// Empty for no column, or one past the row's end.
        QString operator[](std::optional<std::size_t> column) const;
    };

    static bool isIn(std::string_view head, HeaderTest isHeader);
    /// Leaves out repeats of the header, and a last row that is cut short. Throws Failure.
    static Spreadsheet read(std::string_view text, HeaderTest isHeader, Reading &reading);

    Cells titles;
    std::vector<Row> rows;
};

/// "21" for the "21.0" or "21,00" that a spreadsheet may make of it. Other text is left as it is.
std::string_view withoutZeroFraction(std::string_view cell);

} // namespace fabricscope
