#pragma once

#include "analysis/capacity/occupancy.h"

namespace fabricscope {

/// A failure is an outage that was not planned, or a job's end by node failure on its only node.
struct Reliability
{
    struct Offender
    {
        NodeId node;
        int failures = 0;
        double hoursOfUse = 0;
        double hoursDown = 0;
        QString lastReason;

        /// In a thousand hours of use; NaN without any.
        double rate() const { return hoursOfUse > 0 ? 1000 * failures / hoursOfUse : noReading; }
    };

    struct Reason
    {
        QString text;
        int count = 0; // planned outages too
        int nodes = 0;
        double hoursDown = 0;
    };

    struct Size
    {
        int mostGpus = 0;
        int runs = 0;
        double hours = 0;
        int failures = 0; // that the hardware caused
    };

    int failures = 0;
    int failedNodes = 0;
    std::vector<Offender> offenders; // those that failed more than once, worst first
    std::vector<Reason> reasons;     // commonest first
    std::vector<Size> sizes;
};

Reliability findReliability(const Cloud &cloud, TimeRange period);

} // namespace fabricscope
