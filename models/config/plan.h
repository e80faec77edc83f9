#pragma once

#include "config/tree.h"

namespace fabricscope::config {

/// The commands that turn one config into the other, or for SONiC a JSON patch. Those with a masked secret are
/// comments, to be set by hand. Throws Failure for a dialect that has none.
std::string planFor(const Tree &from, const Tree &to);

// By family of dialects.
std::string commandPlan(const Tree &from, const Tree &to);
std::string setPlan(const Tree &from, const Tree &to);
std::string jsonPatch(const Tree &from, const Tree &to);

bool holdsSecret(std::string_view text);
/// With a line ending. One with a masked secret becomes a comment.
std::string planLine(const std::string &command, std::string_view commentMark);

} // namespace fabricscope::config
