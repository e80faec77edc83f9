#pragma once

#include "analysis/diagnosis/diagnosis.h"

namespace fabricscope {

enum class Effect { Confirmed, Possible, NoneObserved };

/// A job that depended on the thing.
struct JobImpact
{
    enum class Reason { InStep, OtherSuspect, NotInStep, NoTelemetry, NoSlowdown };

    Job job;
    Reason reason = Reason::NoSlowdown;
    bool isSureUser = true;  // as against one that may have crossed it, or may have held it
    bool needsIt = false;    // it would be interrupted without it, and not just rerouted
    double gpuHoursLost = 0; // in the window, whatever the cause

    Effect effect() const;
};

/// What would go with it, at the end of the window.
struct Removal
{
    QStringList interrupted;
    QStringList rerouted;
    std::size_t gpusLost = 0;
    DeviceId thinnestSwitch; // the one left with the least share of its uplinks
    std::size_t uplinksLeft = 0;
    std::size_t uplinksBefore = 0;
};

struct Impact
{
    QString subject;
    TimeRange window;
    std::vector<JobImpact> jobs; // by effect, then by loss
    QStringList reservations;
    Removal removal;

    QStringList jobsWith(Effect effect) const;
    QStringList tenantsWith(Effect effect) const;
};

double gpuHoursOf(const Job &job, Duration duration);

/// `name` is a component's or a facility's. Throws Failure for any other.
Impact findImpact(const Cloud &cloud, const QString &name, TimeRange window, RoutingMode routing);

} // namespace fabricscope
