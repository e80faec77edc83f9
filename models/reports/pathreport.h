#pragma once

#include "analysis/path.h"
#include "reports/document.h"

namespace fabricscope {

Paragraph pathHeadline(const Inventory &inventory, const PathAnswer &answer);
/// One path hop by hop, or several a line each.
Table pathTable(const Inventory &inventory, const Fabric &fabric, const PathAnswer &answer, std::size_t mostPaths);
Document pathReport(const Inventory &inventory, const Fabric &fabric, const PathAnswer &answer);

} // namespace fabricscope
