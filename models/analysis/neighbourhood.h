#pragma once

#include "analysis/allocation.h"

namespace fabricscope {

/// What is worth measuring to understand one job.
struct Neighbourhood
{
    std::vector<NodeId> nodes;     // the job's, then a few peers to compare them with
    std::vector<DeviceId> devices; // their adapters, and every switch that the job's traffic may cross
};

Neighbourhood neighbourhoodOf(const Cloud &cloud, const Allocation &allocation);

} // namespace fabricscope
