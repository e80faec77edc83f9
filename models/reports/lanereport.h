#pragma once

#include "analysis/lanes.h"
#include "reports/document.h"

namespace fabricscope {

/// A fact for the crowd, and one for each named line.
Facts laneStatistics(const Lane &lane, TimeRange range);

/// Every reading in the range, a row each: time, component, signal, value and unit. Throws Failure past two million.
QString lanesAsCsv(const Cloud &cloud, const std::vector<LaneQuery> &queries);

Table eventTable(const std::vector<Event> &events, const QTimeZone &zone);

} // namespace fabricscope
