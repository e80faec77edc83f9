#pragma once

#include "widgets/timeline/rowpainter.h"

#include <QObject>

namespace fabricscope {

/// What the parts of one timeline share. Times are on the first column's clock.
class TimeAxis : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// The view and the selection stay as they are while the bounds do.
    void setBounds(TimeRange bounds, const QTimeZone &zone);
    TimeRange bounds() const { return m_bounds; }
    const QTimeZone &zone() const { return m_zone; }
    void setColumns(std::vector<TimelineColumn> columns);
    const std::vector<TimelineColumn> &columns() const { return m_columns; }

    void setView(TimeRange view);
    TimeRange view() const { return m_view; }
    void fit() { setView(m_bounds); }
    void zoom(double factor, std::optional<Time> anchor);
    void pan(double fraction);

    /// Under the pointer.
    void setCursor(std::optional<Time> cursor);
    std::optional<Time> cursor() const { return m_cursor; }
    /// The moment that the rest of the window shows, and the one that it is compared with.
    void setMoments(std::optional<Time> moment, std::optional<Time> baseline = {});
    std::optional<Time> moment() const { return m_moment; }
    std::optional<Time> baseline() const { return m_baseline; }
    /// As the user's own act.
    void pickMoment(Time moment);
    void setSelection(std::optional<TimeRange> selection);
    std::optional<TimeRange> selection() const { return m_selection; }

    RowPainter painterFor(int width) const { return {m_columns, m_view, m_zone, width}; }
    /// Of any column, within the view.
    Time timeAt(int x, int width) const;

Q_SIGNALS:
    /// All must be drawn again.
    void viewChanged();
    /// Only what is drawn over the samples.
    void marksChanged();
    void selectionChanged();
    /// The user zooms out, and all that there is already shows.
    void zoomedPast();
    void momentPicked(fabricscope::Time moment);

private:
    TimeRange m_bounds;
    TimeRange m_view;
    QTimeZone m_zone = QTimeZone::utc();
    std::vector<TimelineColumn> m_columns{{}};
    std::optional<Time> m_cursor;
    std::optional<Time> m_moment;
    std::optional<Time> m_baseline;
    std::optional<TimeRange> m_selection;
};

} // namespace fabricscope
