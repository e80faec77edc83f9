#pragma once

#include "analysis/capacity/demand.h"
#include "analysis/capacity/headroom.h"
#include "analysis/capacity/reliability.h"

namespace fabricscope {

/// A question that the case cannot answer for a period.
struct Blindness
{
    QString question;
    QString remedy;
};

/// Where GPU-hours went, and what limits the cloud next. It points into the cloud, which must outlive it.
struct CapacityReview
{
    Ledger ledger;
    Demand demand;
    Reliability reliability;
    std::vector<Headroom> headroom;
    std::vector<Blindness> blindSpots;
};

std::shared_ptr<const CapacityReview> reviewCapacity(const Cloud &cloud, TimeRange period, const QTimeZone &zone);

} // namespace fabricscope
