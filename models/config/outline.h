#pragma once

#include "config/changes.h"
#include "core/difference.h"

namespace fabricscope::config {

/// Both configs in full, statement beside statement.
std::vector<DiffRow> outlineOf(const Matcher &matcher, const IgnoreRules &rules);

} // namespace fabricscope::config
