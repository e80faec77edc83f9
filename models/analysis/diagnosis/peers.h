#pragma once

#include "analysis/lanes.h"

namespace fabricscope {

/// A few hundred of them, which is enough for a median.
std::vector<Component> evenSampleOf(const std::vector<Component> &components);

/// For each column of the grid, that quantile of its readings and of the counters that never moved.
Samples quantilesOf(const Readings &readings, double fraction);

} // namespace fabricscope
