#pragma once

#include "core/samples.h"

namespace fabricscope {

/// The lowest and highest of some readings.
struct Extent
{
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    bool isEmpty() const { return low > high; }

    /// NaN changes nothing.
    void add(double value)
    {
        low = value < low ? value : low;
        high = value > high ? value : high;
    }

    void add(const Extent &other)
    {
        low = std::min(low, other.low);
        high = std::max(high, other.high);
    }

    bool operator==(const Extent &) const = default;
};

/// A series that can give the extremes of any stretch without reading all of it. An undated reading holds at all times.
class Curve
{
public:
    Curve() = default;
    explicit Curve(Samples samples);

    const Samples &samples() const { return m_samples; }
    /// The reading nearest to `time`; NaN in a gap or outside the series.
    double readingAt(Time time) const;

    /// For each of `columns` equal parts of the view, all that the line passes through there: the true extremes of
    /// its samples, and where it crosses the part's edges. Empty in a gap.
    std::vector<Extent> reduce(TimeRange view, int columns) const;

private:
    bool isUndated() const { return m_samples.size() == 1 && m_samples.times.front() == undated; }
    Extent extentOf(std::size_t from, std::size_t to) const;
    std::size_t indexAt(Time time, std::size_t from, std::size_t stride) const;

    Samples m_samples;
    std::vector<std::vector<Extent>> m_levels; // each of runs of the one before
};

} // namespace fabricscope
