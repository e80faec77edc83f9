#pragma once

#include "analysis/diagnosis/suspects.h"
#include "analysis/lanes.h"

namespace fabricscope {

/// Whether a job's run went wrong, and what may be why.
struct Diagnosis
{
    JobPath path; // as it was just after the onset
    Pace pace;
    std::vector<Suspect> suspects;                          // best first
    std::vector<Suspect> setAside;                          // odd, but out of step with the job, or too weak
    std::vector<std::pair<SignalId, std::size_t>> ruledOut; // signals with nothing odd, and of how many series
    std::vector<SignalId> notCollected;
};

/// Throws Failure if the case has no such job. The question's moment only picks the run.
Diagnosis diagnose(const Cloud &cloud, const JobQuestion &question);

Diagnosis diagnose(const Cloud &cloud, const Allocation &allocation, const JobQuestion &question);

/// The first suspect's cause, for a slowdown that is known. Much quicker where one of the commonest signs is plain.
std::optional<Cause> likelyCause(const Cloud &cloud, const Allocation &allocation, const Pace &pace);

/// False only where a diagnosis would find nothing. It is much quicker, as it needs no path.
bool mayBeDegraded(const Cloud &cloud, const Allocation &allocation);

/// The lanes that show the symptoms of the suspect which this component is part of, if any.
std::vector<LaneQuery> evidenceLanes(const Cloud &cloud, const Diagnosis &diagnosis, Component component);

} // namespace fabricscope
