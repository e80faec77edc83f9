#pragma once

#include "config/matcher.h"

namespace fabricscope::config {

/// Two runs of siblings as plain lines, in which every place counts.
std::vector<Match> matchLines(const Tree &before, StatementId firstBefore, const Tree &after, StatementId firstAfter);

} // namespace fabricscope::config
