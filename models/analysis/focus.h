#pragma once

#include "analysis/joboverview.h"
#include "analysis/lanes.h"

namespace fabricscope {

/// The part of a job's path that goes with one picked component.
struct Focus
{
    std::vector<GpuId> gpus;
    std::vector<DeviceId> devices;
    std::vector<LinkId> links; // sorted
    std::vector<LaneQuery> lanes;
};

/// A GPU brings its adapter, that adapter's leaf and the leaf's uplinks; a switch its links; a port its own.
Focus focusOn(const Cloud &cloud, const JobOverview &overview, Component component);

} // namespace fabricscope
