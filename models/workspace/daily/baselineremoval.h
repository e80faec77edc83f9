#pragma once

#include "analysis/incident/journalrows.h"
#include "reports/document.h"

namespace fabricscope {

/// Names the open changes that are measured against this baseline, if there are any.
std::vector<Paragraph> remarksOnRemoving(const UserData &data, const QString &baseline);

} // namespace fabricscope
