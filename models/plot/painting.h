#pragma once

#include "plot/lane.h"

#include <QColor>
#include <QRect>

#include <array>

class QPainter;

namespace fabricscope {

/// Between data and pixels.
struct PlotArea
{
    QRect rect;
    TimeRange view;
    Extent values;

    double xOf(Time time) const;
    double yOf(double value) const;
    Time timeAt(double x) const;
    double valueAt(double y) const;
};

struct PlotColours
{
    QColor background;
    QColor crowd;
    QColor alarm;
    QColor above; // in a heat map
    QColor below;
    std::array<QColor, 4> series;

    const QColor &of(const Lane &lane, std::size_t line) const
    {
        return lane.lines[line].isAlarming ? alarm : series.at(line % series.size());
    }
};

QColor blend(const QColor &from, const QColor &to, double fraction);

/// Gaps stay open, and a reading that stands alone is a dot.
void paintCurve(QPainter &painter, const PlotArea &area, const Curve &curve, const QColor &colour, double width);
/// A reset is a triangle at the foot, and a stuck counter a hatched stretch.
void paintLane(QPainter &painter, const PlotArea &area, const Lane &lane, LaneStyle style, const PlotColours &colours);

} // namespace fabricscope
