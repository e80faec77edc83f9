#pragma once

#include "sources/reading.h"

namespace fabricscope {

/// What gnmic prints, as events or as notifications.
bool looksLikeGnmic(std::string_view head);
void readGnmic(std::string_view text, Reading &reading);

} // namespace fabricscope
