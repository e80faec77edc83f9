#pragma once

#include "cloud/cloud.h"

namespace fabricscope {

/// How near something that jobs share came to its limit.
struct Headroom
{
    enum class Kind { Tier, Rail, Storage, Power };

    Kind kind = Kind::Tier;
    QString name;
    Unit unit = Unit::None;
    double p95 = 0;
    double peak = 0;
    std::optional<double> limit;
    Component busiest;
    Time peakAt;
    Duration measuredFor{}; // of the period

    // Of a storage service.
    double latencyFactor = noReading;           // its time per request at the peak, over its usual
    std::vector<std::pair<Job, double>> rivals; // the jobs that used it at the peak, with their shares, largest first

    std::optional<double> share() const { return limit ? std::optional(p95 / *limit) : std::nullopt; }
};

/// From rollups where they cover more of the period than samples do. The tightest first.
std::vector<Headroom> findHeadroom(const Cloud &cloud, TimeRange period);

} // namespace fabricscope
