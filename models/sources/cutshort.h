#pragma once

#include <string_view>

namespace fabricscope {

/// Its last line has no ending, and stops inside a word with which a like line goes on.
bool endsMidWord(std::string_view text);

/// For output in blocks: the last that has `opening` lacks `closing`. People trim output by hand, so it takes a second
/// sign: an earlier block has it, or the last line has no ending.
bool endsMidBlock(std::string_view text, std::string_view opening, std::string_view closing);

} // namespace fabricscope
