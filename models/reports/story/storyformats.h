#pragma once

#include "analysis/story/story.h"
#include "reports/page.h"

namespace fabricscope {

Page pageOf(const Story &story);
QString toJson(const Story &story);
/// The timeline, and a row for each job.
QString toCsv(const Story &story);
/// A few lines for a chat.
QString toStatus(const Story &story);

} // namespace fabricscope
