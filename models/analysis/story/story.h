#pragma once

#include "analysis/incident/incident.h"
#include "plot/chart.h"

namespace fabricscope {

/// All that a tenant may be told. Renderers get this and nothing else, so what has no field here cannot leave.
struct Story
{
    enum class Impact { Confirmed, Possible, NoneObserved, NotMeasured };
    enum class Experience { None, Slowed, Stalled, Failed };

    struct Job
    {
        QString id; // of a lease, its number among the tenant's
        QString name;
        bool isLease = false;
        std::optional<int> gpuCount;
        QStringList nodes;
        std::optional<Time> start;
        std::optional<Time> end;
        Impact impact = Impact::NotMeasured;
        Experience experience = Experience::None;
        std::optional<TimeRange> during;
        bool isOngoing = false; // at the end of the period
        bool comesAndGoes = false;
        std::optional<double> speedLost;
        std::optional<PublicCause> cause;
        bool isCauseConfirmed = false;
        QString faultyNode; // where the cause is in one of its own
        double gpuHoursHeld = 0;
        double gpuHoursAffected = 0;
        double gpuHoursLost = 0;
        std::optional<Chart> chart;
    };

    struct Update
    {
        Time time;
        Entry::Kind kind = Entry::Kind::Note;
        QString text;
    };

    QString provider;
    QString logo; // a data URL
    QString tenant;
    QString title;
    QTimeZone zone;
    Time created;
    TimeRange period;
    bool namesNodes = false; // by their real names
    std::optional<Incident::State> state;
    std::vector<Job> jobs; // by impact
    std::vector<Update> updates;
};

} // namespace fabricscope
