#pragma once

#include "cloud/cloud.h"

namespace fabricscope {

/// How much a case holds.
struct Census
{
    std::int64_t nodes = 0;
    std::int64_t gpus = 0;
    std::int64_t adapters = 0;
    std::int64_t switches = 0;
    std::int64_t links = 0;
    std::int64_t jobs = 0;
    std::int64_t series = 0;
    std::int64_t samples = 0;
    std::int64_t forwardingTables = 0;
    std::int64_t reservations = 0;
    std::int64_t skipped = 0;
    std::int64_t unmatched = 0;
    std::optional<TimeRange> span;
};

/// The fabric is counted as it is at the case's default moment.
Census takeCensus(const Cloud &cloud);

} // namespace fabricscope
