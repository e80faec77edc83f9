#pragma once

#include "sources/reading.h"

namespace fabricscope {

/// What a site knows and no backend says: names, the routing mode, its own metrics. See docs/site.md.
bool looksLikeSiteFile(std::string_view head);
void readSiteFile(std::string_view text, Reading &reading);

} // namespace fabricscope
