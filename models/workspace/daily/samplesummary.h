#pragma once

#include "cloud/cloud.h"

namespace fabricscope {

/// Adds, as evidence of its own, the events that the samples of that time show, and their rollups by node.
void keepSummaryOf(const Cloud &cloud, TimeRange span, EvidenceSink &sink);

} // namespace fabricscope
