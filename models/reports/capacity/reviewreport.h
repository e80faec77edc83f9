#pragma once

#include "analysis/capacity/placement.h"
#include "reports/capacity/hoursreport.h"
#include "reports/page.h"

namespace fabricscope {

struct CapacityQuestion
{
    std::optional<Time> moment;
    std::optional<TimeRange> period;  // see usualPeriod()
    QString job;                      // one that waits; else the request
    std::optional<Request> request;   // with neither, the first job that waits for GPUs
    std::optional<Grouping> grouping; // without one, the request's or the first that the case has
    std::optional<Price> price;
    QTimeZone zone;
};

/// Each throws Failure.
Placement placementFor(const Cloud &cloud, const CapacityQuestion &question);
Grouping groupingFor(const Cloud &cloud, const CapacityQuestion &question, const Placement &placement);
/// Over the period, with the moment of each bar.
std::pair<Bars, std::vector<Time>> placeableHistory(const Cloud &cloud, const CapacityQuestion &question,
                                                    const Request &request);

Document placementReport(const Cloud &cloud, const CapacityQuestion &question, const Placement &placement);
/// All three questions.
Page capacityPage(const Cloud &cloud, const CapacityQuestion &question);

} // namespace fabricscope
