#pragma once

#include "analysis/capacity/ledger.h"

namespace fabricscope {

struct Demand
{
    struct Point
    {
        double allocated = 0; // mean GPUs
        double waiting = 0;
        double medianWaitSeconds = 0; // of the jobs that started then
        double p95WaitSeconds = 0;
        bool isKnown = false; // the case has every job of it
    };

    std::vector<Point> points;      // by the ledger's bucket
    std::optional<double> growth;   // in GPUs a week, where a trend stands out from the noise
    std::optional<Time> reachesAll; // when that line meets the number of GPUs; it may be past
};

Demand findDemand(const Cloud &cloud, const Ledger &ledger);

} // namespace fabricscope
