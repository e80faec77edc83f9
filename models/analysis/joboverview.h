#pragma once

#include "analysis/jobpath.h"
#include "analysis/linkerrors.h"

namespace fabricscope {

/// A job's path together with what was measured on it.
struct JobOverview
{
    JobPath path;
    LinkErrors errors;
};

JobOverview surveyJob(const Cloud &cloud, const JobQuestion &question);

/// Where it is not known which GPUs of a node are the job's, all of them.
std::vector<Component> gpusOf(const Inventory &inventory, const Allocation &allocation);

/// One GPU's mean over a range, beside those of the job's other GPUs.
struct GpuReading
{
    double value = noReading;
    double distance = 0; // from their median: within ±1 is ordinary spread
};

std::map<GpuId, GpuReading> compareGpus(const Cloud &cloud, const Allocation &allocation, SignalId signal,
                                        TimeRange range);

} // namespace fabricscope
