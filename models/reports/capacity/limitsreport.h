#pragma once

#include "analysis/capacity/review.h"
#include "reports/document.h"

namespace fabricscope {

Paragraph limitsHeadline(const CapacityReview &review, const QTimeZone &zone);
Bars demandChart(const CapacityReview &review);
Bars waitChart(const CapacityReview &review);
/// The tightest of each kind.
Bars headroomChart(const CapacityReview &review);

struct TitledTable
{
    QString title;
    Table table;
    QString ifEmpty;
};

/// Headroom, rivals for storage, repeat offenders, outages by reason and failures by job size; `most` rows of each.
std::vector<TitledTable> limitTables(const Inventory &inventory, const CapacityReview &review, const QTimeZone &zone,
                                     std::size_t most);

/// Empty if there are none.
Document blindSpotReport(const std::vector<Blindness> &blindSpots);

} // namespace fabricscope
