#pragma once

#include "widgets/timeline/timeaxis.h"

#include <QWidget>

namespace fabricscope {

/// The times and the events above a timeline's lanes. Dragging along it moves the moment.
class Ruler : public QWidget
{
    Q_OBJECT

public:
    explicit Ruler(TimeAxis &axis, QWidget *parent = nullptr);

    QSize sizeHint() const override;

Q_SIGNALS:
    void eventPicked(const fabricscope::Event &event);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    int lineHeight() const { return fontMetrics().height() + 1; }
    void paintTimes(QPainter &painter, const RowPainter &rows, int column) const;
    void paintEvents(QPainter &painter, const RowPainter &rows, int column) const;
    std::vector<Event> eventsAt(QPoint point) const;

    TimeAxis &m_axis;
};

} // namespace fabricscope
