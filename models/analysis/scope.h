#pragma once

#include "analysis/joboverview.h"
#include "plot/lane.h"

namespace fabricscope {

/// What a timeline's column is about: a job, a component, a path or the whole cloud.
struct Scope
{
    /// Of a job, its GPUs, nodes and adapters are its own, and the ends of the links that it crosses are its fabric.
    enum class Part { Own, Fabric };

    struct Members
    {
        std::vector<Component> components;
        std::vector<SignalId> measured;
    };

    QString title;
    TimeRange window;
    Members own;
    Members fabric;
    std::vector<Component> alarming;
    std::optional<Time> start; // of a job
    std::optional<Time> onset; // of a slowdown, else of rising errors, else of the first Xid or alert
    std::vector<Event> events; // in order of time
    QString name;              // that findScope() takes

    const Members &operator[](Part part) const { return part == Part::Own ? own : fabric; }
};

struct Pace;
/// When it slowed or stalled, if that shows.
std::optional<Event> fallOf(const Job &job, const Pace &pace);

Scope scopeOfJob(const Cloud &cloud, const JobOverview &overview);
Scope scopeOfLinks(const Cloud &cloud, const std::vector<UsedLink> &links, const LinkErrors &errors);
/// Its window also takes in every dated capture of the fabric.
Scope scopeOfCloud(const Cloud &cloud);
/// A job id, a name of a component, or nothing for the whole cloud. Throws Failure for any other.
Scope findScope(const Cloud &cloud, const JobQuestion &subject);

/// The component and its parts; for a port, both ends of its link; for a GPU, also its adapter and its node.
std::vector<Component> componentsMeantBy(const Cloud &cloud, Component component, Time moment);

enum class Alignment { Clock, JobStart, Onset };

/// How much later on its own clock the second scope's mark is than the first's. Nothing if either lacks that mark.
std::optional<Duration> shiftBetween(const Scope &first, const Scope &second, Alignment alignment);

} // namespace fabricscope
