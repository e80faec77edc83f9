#pragma once

#include "analysis/allocation.h"
#include "analysis/traffic.h"

namespace fabricscope {

enum class RailScope { SameRail, CrossRail };

/// Adds the traffic between these nodes. Nodes that share no rail can only talk across rails, so the scope that was
/// used is returned.
RailScope addJobTraffic(Traffic &traffic, const Inventory &inventory, const Network &network,
                        const std::vector<AllocatedNode> &nodes, RailScope scope);

struct RunningJob
{
    QString id;
    QString tenant;
    std::vector<AllocatedNode> nodes;
};

/// With each het job as one.
std::vector<RunningJob> runningJobs(const Cloud &cloud, Time moment);

} // namespace fabricscope
