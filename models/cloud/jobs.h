#pragma once

#include "casefile/revision.h"

namespace fabricscope {

constexpr const char *leasePrefix = "lease-";

/// One run of a job: all that the sources say of it. Or a lease, whose id starts with that prefix.
struct Job : JobRecord
{
    int run = 1; // a requeued job has several, from 1
    int runCount = 1;
    std::vector<const Batch *> sources;

    QString customer; // where the site maps its account to a tenant
    bool isLease = false;
    bool isService = false;

    const QString &tenant() const { return !customer.isEmpty() ? customer : account.isEmpty() ? user : account; }
    /// The first moment in which it held its nodes is its start; the last is just before its end.
    bool isRunningAt(Time moment) const;
    /// From its submission to its start. Nothing if it is not known to have waited.
    std::optional<TimeRange> wait() const;
    bool ranOn(const QString &node) const;
};

/// Joins the records that describe the same run. The result is in order of id, then of run.
std::vector<Job> mergeJobs(std::vector<Sourced<JobRecord>> records);

/// What an id means: one run, or for a het job one of each component. It is the run at `moment`, else the last.
/// Throws Failure if no job has the id, or if it is an array's.
std::vector<Job> selectJob(const std::vector<Job> &jobs, const QString &id, std::optional<Time> moment);

} // namespace fabricscope
