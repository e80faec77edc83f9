#pragma once

#include "analysis/impact.h"
#include "analysis/incident/incident.h"

namespace fabricscope {

/// One run of a job, or a lease, and how the incident bore on it.
struct Exposure
{
    Allocation allocation;
    Effect effect = Effect::NoneObserved;
    std::optional<Diagnosis> diagnosis; // of those that may have suffered
};

/// What the evidence says of an incident.
struct Situation
{
    TimeRange window;
    std::vector<Exposure> jobs; // by effect, then largest first
    std::optional<Time> onset;  // the earliest among the confirmed, else the possible

    /// The diagnosis of the worst hit; null if none suffered.
    const Diagnosis *leading() const;
};

/// The incident's, else the span of the telemetry, else that of all the evidence.
TimeRange windowOf(const Cloud &cloud, const std::optional<Incident> &incident);

/// Of every job in the window or, with a tenant, only of its jobs. With no incident, the scope is the whole cloud.
Situation findSituation(const Cloud &cloud, const std::optional<Incident> &incident, const QString &tenant = {});

/// Onsets, faults, changes, alerts and the affected jobs' starts and ends, in order.
std::vector<Event> evidenceTimeline(const Cloud &cloud, const Incident &incident, const Situation &situation);

/// Those with a job that was, or may have been, affected.
QStringList affectedTenants(const Cloud &cloud, const Situation &situation);

/// Throws Failure for a name that is no job, component or facility of the case.
void checkScope(const Cloud &cloud, const QStringList &scope);
/// Throws Failure, and names some that there are.
void checkTenant(const Cloud &cloud, const QString &tenant);

} // namespace fabricscope
