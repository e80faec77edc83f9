#pragma once

#include "core/progress.h"
#include "demo/load.h"

namespace fabricscope::demo {

/// A Prometheus range reply with what dcgm-exporter, node_exporter and infiniband_exporter would have reported.
void writeMetrics(const FatTree &tree, const Schedule &schedule, const Load &load, Random &random, Output &output,
                  const Progress &progress);

} // namespace fabricscope::demo
