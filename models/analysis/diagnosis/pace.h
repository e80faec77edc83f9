#pragma once

#include "analysis/allocation.h"
#include "analysis/diagnosis/slowdown.h"

namespace fabricscope {

enum class Outcome { Unknown, Steady, Slowed, Stalled, Failed };

/// How a job's run went.
struct Pace : Slowdown
{
    Outcome outcome = Outcome::Unknown;
    SignalId signal;             // that tells it
    bool isFromStart = false;    // slow for all the time that the case covers
    QString earlierRun;          // which gives the usual speed then
    std::optional<Time> failure; // when it ended, if it failed

    bool isDegraded() const { return outcome >= Outcome::Slowed; }
    void takeAsSlowThroughout(Time from);
};

/// From the job's own measure of progress where the site exports one, else from what its GPUs and adapters do.
Pace findPace(const Cloud &cloud, const Allocation &allocation);

/// The ports of the adapters that the job can use.
std::vector<Component> adapterPortsOf(const Cloud &cloud, const Allocation &allocation);

} // namespace fabricscope
