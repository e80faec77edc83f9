#pragma once

#include "core/samples.h"

namespace fabricscope {

/// A straight line through some readings.
struct Trend
{
    Time origin;
    double level = 0; // at the origin
    double perSecond = 0;

    double at(Time time) const { return level + perSecond * secondsOf(time - origin); }
    /// Nothing if that is more than ten years off.
    std::optional<Time> reaches(double value) const;
};

/// Nothing unless the line explains at least `leastFit` of their variance.
std::optional<Trend> findTrend(const Samples &readings, double leastFit);

} // namespace fabricscope
