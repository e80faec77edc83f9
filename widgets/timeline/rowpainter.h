#pragma once

#include "plot/painting.h"
#include "plot/timeticks.h"

#include <QFontMetrics>

#include <map>

namespace fabricscope {

/// One thing whose lanes are shown. A second one stands beside the first, on the same scales.
struct TimelineColumn
{
    QString title;
    Duration shift{}; // of its clock from the first column's
    std::vector<Event> events;
};

struct TimelineRow
{
    QString key; // the same from one list of rows to the next
    QString title;
    int height = 0; // in pixels; zero to share the room
    LaneStyle style = LaneStyle::Band;
    bool isTransient = false;                       // it cannot be arranged
    bool isMarked = false;                          // as following the selection
    std::vector<std::shared_ptr<const Lane>> lanes; // for each column; null while it loads
};

/// Lays out and draws rows for one width and view.
class RowPainter
{
public:
    RowPainter(const std::vector<TimelineColumn> &columns, TimeRange view, const QTimeZone &zone, int width);

    int headerHeight() const { return m_metrics.height() + 10; }
    int columnAt(int x) const;
    /// Its values are left unset.
    PlotArea areaOf(int column, int top, int height) const;
    PlotArea areaOf(int column, const TimelineRow &row, const QRect &rect) const;
    const std::vector<TimeTick> &ticksOf(int column) const { return m_ticks.at(static_cast<std::size_t>(column)); }

    /// The axes, events and samples, which change only with the view.
    void paintBody(QPainter &painter, const TimelineRow &row, const QRect &rect) const;
    /// The title, and the lane's summary or else its legend with the readings at `time`.
    /// Returns where each line's entry is, and its key.
    std::vector<std::pair<QRect, QString>> paintHeader(QPainter &painter, const TimelineRow &row, const QRect &rect,
                                                       std::optional<Time> time,
                                                       const std::map<const Lane *, QString> &summaries) const;
    /// A row on its own, with times under it.
    void paintWhole(QPainter &painter, const TimelineRow &row, const QRect &rect) const;

private:
    const std::vector<TimelineColumn> &m_columns;
    TimeRange m_view;
    int m_width;
    QFont m_font;
    QFontMetrics m_metrics;
    int m_axisWidth;
    std::vector<std::vector<TimeTick>> m_ticks;
};

PlotColours plotColours();
QColor colourOf(Event::Kind kind);

} // namespace fabricscope
