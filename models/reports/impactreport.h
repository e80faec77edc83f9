#pragma once

#include "analysis/impact.h"
#include "reports/document.h"

namespace fabricscope {

Paragraph impactHeadline(const Impact &impact);
Table impactTable(const Impact &impact);
/// The tenants and reservations, and what would happen without the thing.
Document impactDetails(const Inventory &inventory, const Impact &impact);
QString reasonText(const JobImpact &impact);

} // namespace fabricscope
