#pragma once

#include "config/tree.h"
#include "core/error.h"

namespace fabricscope::config {

// Each fills the tree from its source.
void parseIndented(Tree &tree);
void parseOnyx(Tree &tree);
void parseJunos(Tree &tree);
void parseNvue(Tree &tree);
void parseSonic(Tree &tree);
void parseKeyValues(Tree &tree);
void parseMlxconfig(Tree &tree);

/// A prompt, a pager's or a shell's remark, or a comment. `line` is trimmed.
bool isDebris(std::string_view line);

[[noreturn]] void failAtLine(std::int64_t line, const QString &message);
[[noreturn]] void failTooDeep();

} // namespace fabricscope::config
