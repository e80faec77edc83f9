#pragma once

#include "cloud/cloud.h"

namespace fabricscope {

/// A lasting step up in a rate.
struct Rise
{
    Time since;
    double before = 0;
    double after = 0;
};

/// Nothing for a steady trickle, a single burst or a series too short to tell.
std::optional<Rise> findRise(const Samples &rates);

struct RisingErrors
{
    PortId port;
    Rise rise;
};

struct LinkErrors
{
    std::size_t portsMeasured = 0;
    std::vector<Component> saturated; // their counters are stuck at the maximum, and can show no rise
    std::vector<RisingErrors> rising; // worst first

    std::vector<Component> risingPorts() const;
    std::optional<Time> onset() const
    {
        return rising.empty() ? std::nullopt : std::optional(rising.front().rise.since);
    }
};

LinkErrors findLinkErrors(const Cloud &cloud, const std::vector<Component> &ports, TimeRange window);

} // namespace fabricscope
