#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fabricscope {

using CsvRows = std::vector<std::vector<std::string>>;

/// An empty line is an empty row.
CsvRows csvRows(std::string_view text, char delimiter);

/// Only its letters and digits, in lower case.
std::string bareTitle(std::string_view title);

} // namespace fabricscope
