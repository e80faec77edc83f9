#pragma once

#include "config/tree.h"
#include "sources/reading.h"
#include "sources/textstream.h"

namespace fabricscope {

bool looksLikeConfig(std::string_view head);
/// Any text is read, and one of no known dialect is kept as plain lines.
void readConfig(TextStream &stream, Reading &reading);

/// Runs `work`, and gives a Failure of the parser the file's name.
void namingFile(const QString &source, const std::function<void()> &work);

} // namespace fabricscope
