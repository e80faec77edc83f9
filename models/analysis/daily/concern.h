#pragma once

#include "analysis/daily/plans.h"
#include "analysis/diagnosis/diagnosis.h"

namespace fabricscope {

struct ReviewWindow
{
    TimeRange earlier;
    TimeRange later;
    bool isSplit = false; // the two are parts of a single window

    TimeRange whole() const { return {earlier.from, later.to}; }
    /// In which what begins is news. Of a single window, that is all but its very start.
    TimeRange news() const { return isSplit ? TimeRange{earlier.from + Duration(1), later.to} : later; }
};

/// Stands for a concern's components in its summary, until those that are alike have been joined. It is not %1, which
/// reasons, configs and the ids of job arrays contain.
inline constexpr QChar placeMark = QChar::ObjectReplacementCharacter;

/// One exception of a review.
struct Concern
{
    /// Of two about one thing, the first kind leads.
    enum class Kind {
        Fault, // that a job felt
        Xid,
        Errors,
        Throttling,
        Storage,
        Outage,
        Config,
        Topology,
        Alarm,
        Congestion,
        Rail,
        SlowJob,
        FailedJobs,
        Advisory,
        Headroom,
        Trend,
        Change,
        Carried,
    };
    enum class Weight { Felt, Seen, Outlook, Planned };

    Kind kind = Kind::Fault;
    QString summary; // while it is being found, with placeMark for its components
    std::vector<Component> components;
    std::optional<Time> since;
    QStringList lanes;          // the signals that show it
    std::optional<Cause> cause; // which tells what to check next
    QStringList jobs;           // that felt it, else that depend on it
    int gpus = 0;
    std::shared_ptr<const Diagnosis> diagnosis;
    QString key; // never translated; its id comes from this if it names no component

    QString id; // it stays the same from day to day
    Weight weight = Weight::Seen;
    QStringList names;
    QStringList related; // what else showed of the same fault
    QString plannedAs;
    QString nextEvidence;
    std::optional<FollowUp> followUp;
};

// Each adds what it finds.
/// Slow and failed jobs, and the faults behind them.
void addJobConcerns(const Cloud &cloud, const ReviewWindow &window, std::vector<Concern> &found);
/// What moved in the telemetry, whether or not a job felt it.
void addSignalConcerns(const Cloud &cloud, const ReviewWindow &window, std::vector<Concern> &found);
/// Events, outages, and changes to cabling and configs.
void addRecordedConcerns(const Cloud &cloud, const UserData &data, const ReviewWindow &window,
                         std::vector<Concern> &found);
/// Limits that are near, and versions that the site warns of.
void addOutlookConcerns(const Cloud &cloud, const ReviewWindow &window, std::vector<Concern> &found);

} // namespace fabricscope
