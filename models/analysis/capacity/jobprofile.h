#pragma once

#include "analysis/capacity/activity.h"
#include "analysis/capacity/hours.h"

namespace fabricscope {

/// From the end of the one before up to `to`, each hour of a job's GPUs was spent in these shares.
struct Stretch
{
    Time to;
    Hours shares;
};

/// Tells how jobs spent their GPUs. Threads may share it.
class JobProfiler
{
public:
    JobProfiler(const Cloud &cloud, TimeRange period);

    /// Covers just `run`, which is in the period.
    std::vector<Stretch> profileOf(const Holder &use, TimeRange run) const;

private:
    bool isService(const Job &job) const;

    const Cloud &m_cloud;
    std::optional<ActivityGrid> m_samples;
    std::optional<ActivityGrid> m_rollups;
    QStringList m_servingJobs; // by their own metrics
};

} // namespace fabricscope
