#pragma once

#include "analysis/daily/measurement.h"

namespace fabricscope {

struct JobSpeeds
{
    QString id;
    int gpus = 0;
    Samples speeds;
    std::optional<Time> failure; // of a node of its; most jobs that fail otherwise do so by themselves

    /// NaN with fewer than three readings.
    double medianIn(TimeRange range) const;
};

/// Of a counter of faults.
bool isFaultRise(const Measurement::Moved &counter);

/// `measured` has the speeds and readings before the drill and after it.
Measurement::Drill measureDrill(const Cloud &cloud, const ChangeRecord &change, const Measurement &measured,
                                const std::vector<JobSpeeds> &jobs);

} // namespace fabricscope
