#pragma once

#include "analysis/capacity/ledger.h"
#include "analysis/capacity/request.h"
#include "analysis/fabriclook.h"
#include "analysis/scope.h"

#include <QObject>

namespace fabricscope {

enum class View { Today, Jobs, Fabric, Timelines, Compare, Drift, Impact, Capacity, Incident, Evidence };

enum class TodayTab { Exceptions, Changes, Baselines, Rules, Messages, Actions, Vendors };
enum class CapacityTab { Placement, Hours, Limits };

/// Where the user is. It holds names rather than ids, so it stays valid when the case changes.
struct Place
{
    View view = View::Jobs;
    QString job; // in the Jobs view, none means the list
    QString jobFilter;
    std::optional<Time> moment;
    QString selection; // a component

    RoutingMode routing = RoutingMode::Unknown; // the user's word
    bool isCrossRail = false;

    // In the Today view.
    TodayTab todayTab = TodayTab::Exceptions;
    std::optional<TimeRange> day; // without one, the last

    // In the Timelines view.
    QString subject; // a job or a component; none for the whole cloud
    QString beside;  // another, or how much earlier, as in "-1h"
    Alignment alignment = Alignment::Clock;

    // In the Compare and Impact views.
    QString comparedNode;
    QString reference; // see compareNode()
    QString impactOf;
    std::optional<TimeRange> window; // without one, the span of the telemetry

    // In the Capacity view.
    CapacityTab capacityTab = CapacityTab::Placement;
    std::optional<TimeRange> period; // see usualPeriod()
    QString waitingJob;
    std::optional<Request> request; // with neither, the first job that waits
    std::optional<Grouping> freeBy;
    std::optional<HoursFilter> hoursFilter; // without one, the largest recoverable losses

    // In the Drift view; see compareReferences().
    QString configBefore;
    QString configAfter;

    QString incident; // without one, the latest
    QString runbookNode;

    // In the Fabric view.
    Fold fold = Fold::Pod;
    Colouring colouring = Colouring::Errors;
    QString overlay; // job ids
    std::optional<Time> baseline;
    bool isTracing = false; // a path, rather than the map
    QString pathFrom;
    QString pathTo;

    bool operator==(const Place &) const = default;
};

/// The one place that all views follow, and the way back from it.
class Navigation : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    const Place &place() const { return m_places[m_current]; }
    bool canGoBack() const { return m_current > 0; }
    bool canGoForward() const { return m_current + 1 < m_places.size(); }

    void go(const Place &place);
    /// Without a step in the history, for what changes as the user types.
    void amend(const Place &place);
    /// A run of these is one step in the history.
    void scrub(Time moment);
    void restart(const Place &place);
    void back();
    void forward();

    template <class Field, class Value>
    void set(Field Place::*field, Value value)
    {
        Place next = place();
        next.*field = std::move(value);
        go(next);
    }

    void openJob(const QString &id, std::optional<Time> moment = {});

Q_SIGNALS:
    void moved();

private:
    std::vector<Place> m_places{Place()};
    std::size_t m_current = 0;
    bool m_isScrubbing = false;
};

} // namespace fabricscope
