#pragma once

#include "demo/fattree.h"
#include "demo/schedule.h"

namespace fabricscope::demo {

/// "kestrel/pretrain-70b-416201"
std::string workloadIdOf(const Run &run);
/// As dcgm-exporter labels the GPU once Prometheus has scraped it, with a comma before; empty for an idle one.
std::string podLabelsOf(const Schedule &schedule, int gpu);

void writeKubernetesNodes(const FatTree &tree, Output &output);
/// Each job of the day as a JobSet with a pod on each node.
void writePods(const FatTree &tree, const Schedule &schedule, Output &output);

} // namespace fabricscope::demo
