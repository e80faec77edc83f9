#pragma once

#include "widgets/timeline/timeaxis.h"

#include <QWidget>

namespace fabricscope {

/// All of the bounds in small, with the part in view marked. Dragging it pans.
class Overview : public QWidget
{
public:
    explicit Overview(TimeAxis &axis, QWidget *parent = nullptr);

    void setLane(std::shared_ptr<const Lane> lane);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    PlotArea area() const;

    TimeAxis &m_axis;
    std::shared_ptr<const Lane> m_lane;
};

} // namespace fabricscope
