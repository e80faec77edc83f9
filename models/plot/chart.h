#pragma once

#include "core/samples.h"
#include "core/units.h"

namespace fabricscope {

/// Many series as a small, still picture: their median, between their lowest and highest.
struct Chart
{
    struct Point
    {
        Time time;
        double lowest = noReading;
        double median = noReading;
        double highest = noReading;
    };

    QString title;
    Unit unit = Unit::None;
    TimeRange range;
    QTimeZone zone;
    std::vector<Point> points;
    std::optional<TimeRange> marked;
};

/// Needs no fonts and no style sheet.
QString toSvg(const Chart &chart);
/// The median as a line of block characters, with its range of values.
QString toSparkline(const Chart &chart);

} // namespace fabricscope
