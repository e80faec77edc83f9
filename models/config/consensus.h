#pragma once

#include "config/tree.h"

#include <span>

namespace fabricscope::config {

/// What more than half of these configs, all of one dialect, have in common once their identities are set aside.
/// Each statement has the text of the first config that holds it.
Tree consensusOf(std::span<const Tree *const> trees);

} // namespace fabricscope::config
