#pragma once

#include "sources/reading.h"

namespace fabricscope {

/// A spreadsheet of tenant, nodes, start and end.
bool looksLikeLeases(std::string_view head);
void readLeases(std::string_view text, Reading &reading);

} // namespace fabricscope
