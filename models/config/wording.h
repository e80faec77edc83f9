#pragma once

#include "config/tree.h"

namespace fabricscope::config {

// Statements as people write them.

/// In a word tree, whether it stands on its parent's line, as 9216 does in "mtu 9216".
bool isJoined(const Tree &tree, StatementId id);
/// Its own line: "mtu 9216".
std::string lineOf(const Tree &tree, StatementId id);
/// Its line and all under it, a line each.
std::string blockOf(const Tree &tree, StatementId id);
/// The lines of the sections that it is in, outermost first.
std::vector<std::string> pathOf(const Tree &tree, StatementId id);
/// From the outermost down to itself.
std::vector<StatementId> lineageOf(const Tree &tree, StatementId id);
/// Their texts, with blanks between.
std::string fullTextOf(const Tree &tree, StatementId id);
/// Those under it, or else itself.
std::vector<StatementId> leavesOf(const Tree &tree, StatementId id);

} // namespace fabricscope::config
