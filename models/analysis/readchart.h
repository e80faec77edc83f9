#pragma once

#include "analysis/lanes.h"
#include "plot/chart.h"

namespace fabricscope {

/// Titled by the signal. Nothing without two readings in the window.
std::optional<Chart> readChart(const Cloud &cloud, const LaneQuery &query, const QTimeZone &zone);

} // namespace fabricscope
