#pragma once

#include "analysis/daily/baseline.h"
#include "analysis/daily/plans.h"
#include "analysis/impact.h"

namespace fabricscope {

/// What a change would touch and, once it is made, what it did.
struct Measurement
{
    enum class Advice { NotMade, Continue, Stop, RollBack };

    struct Moved
    {
        QString name; // of a job or a signal
        double before = noReading;
        double after = noReading;
        int gpus = 0;

        double percent() const { return after == before ? 0 : 100 * (after / before - 1); }
    };
    struct Drill
    {
        struct Check
        {
            QString what;
            std::optional<bool> isBack; // nothing where the case cannot tell
        };

        std::optional<Duration> convergence; // until the jobs first ran steadily again
        double residualSpeedPercent = noReading;
        Removal removal;
        double gpuHoursLost = 0;
        std::vector<Check> checks;
    };

    std::vector<Component> components;
    std::size_t linkCount = 0;
    QStringList jobs;
    int gpus = 0;

    TimeRange before;
    TimeRange after;
    std::vector<Moved> speeds;
    double speedPercent = noReading; // of all those jobs, weighed by their GPUs
    std::vector<Moved> readings;     // the expected signal first, then the counters of faults
    std::vector<Deviation> deviations;
    QStringList otherChanges;
    std::optional<Drill> drill;
    Advice advice = Advice::NotMade;
    QStringList reasons;
};

/// A record may name one that a site file has since taken away.
Signal signalIn(const Catalogue &catalogue, const QString &key);

/// Throws Failure if it names what the case lacks.
void checkChange(const Cloud &cloud, const UserData &data, const ChangeRecord &change);
Measurement measureChange(const Cloud &cloud, const UserData &data, const ChangeRecord &change);
/// Of the time after it. Throws Failure unless it was a success.
Baseline baselineAfter(const Cloud &cloud, const UserData &data, const ChangeRecord &change, const QString &name);

} // namespace fabricscope
