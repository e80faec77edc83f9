#pragma once

#include "analysis/router.h"

namespace fabricscope {

struct Path
{
    std::vector<PortId> ports; // both ends of each link, in order
    Certainty certainty = Certainty::Routed;
    std::optional<double> share; // of the traffic, where IP routes tell
};

struct PathAnswer
{
    static constexpr std::size_t mostPaths = 100'000;

    PortId from;
    PortId to;
    std::vector<Path> paths;
    bool isTruncated = false;
    std::vector<PortId> brokenRoute; // as far as the tables lead, where that is not to the destination
    std::vector<Finding> findings;
};

/// The port that a path starts or ends at, from the name of a port, an adapter, a GPU or a node with one adapter.
/// Throws Failure if the name means no one cabled port.
PortId findEndpoint(const Cloud &cloud, const QString &name, Time moment);

PathAnswer tracePath(Router &router, PortId from, PortId to);

} // namespace fabricscope
