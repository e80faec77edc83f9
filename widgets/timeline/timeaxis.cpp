#include "widgets/timeline/timeaxis.h"

namespace fabricscope {

void TimeAxis::setBounds(TimeRange bounds, const QTimeZone &zone)
{
    // One sample, or none with a date, still needs an axis with some length.
    bounds.from = bounds.length() > Duration::zero() ? bounds.from : bounds.to - std::chrono::minutes(1);
    if (bounds == m_bounds && zone == m_zone)
        return;
    m_zone = zone;
    if (std::exchange(m_bounds, bounds) != bounds) {
        m_view = bounds;
        setSelection({});
    }
    Q_EMIT viewChanged();
}

void TimeAxis::setColumns(std::vector<TimelineColumn> columns)
{
    m_columns = std::move(columns);
    Q_EMIT viewChanged();
}

void TimeAxis::setView(TimeRange view)
{
    if (const TimeRange next = confined(view, m_bounds);
        next.length() > Duration::zero() && std::exchange(m_view, next) != next)
        Q_EMIT viewChanged();
}

void TimeAxis::zoom(double factor, std::optional<Time> anchor)
{
    if (factor > 1 && m_view == bounds())
        Q_EMIT zoomedPast();
    const bool isUsable = anchor && m_view.contains(*anchor);
    setView(zoomed(m_view, isUsable ? *anchor : m_view.from + m_view.length() / 2, factor));
}

void TimeAxis::pan(double fraction)
{
    const auto step = std::chrono::round<Duration>(m_view.length() * fraction);
    setView({m_view.from + step, m_view.to + step});
}

void TimeAxis::setCursor(std::optional<Time> cursor)
{
    m_cursor = cursor;
    Q_EMIT marksChanged();
}

void TimeAxis::setMoments(std::optional<Time> moment, std::optional<Time> baseline)
{
    m_moment = moment;
    m_baseline = baseline;
    Q_EMIT marksChanged();
}

void TimeAxis::pickMoment(Time moment)
{
    m_moment = std::clamp<Time>(std::chrono::round<std::chrono::seconds>(moment), m_bounds.from, m_bounds.to);
    if (!m_view.contains(*m_moment))
        setView({*m_moment - m_view.length() / 2, *m_moment + m_view.length() / 2});
    Q_EMIT marksChanged();
    Q_EMIT momentPicked(*m_moment);
}

void TimeAxis::setSelection(std::optional<TimeRange> selection)
{
    if (std::exchange(m_selection, selection) == selection)
        return;
    Q_EMIT marksChanged();
    Q_EMIT selectionChanged();
}

Time TimeAxis::timeAt(int x, int width) const
{
    const RowPainter painter = painterFor(width);
    const int column = painter.columnAt(x);
    return std::clamp(painter.areaOf(column, 0, 0).timeAt(x) - m_columns[static_cast<std::size_t>(column)].shift,
                      m_view.from, m_view.to);
}

} // namespace fabricscope
