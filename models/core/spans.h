#pragma once

#include "core/timestamp.h"

#include <vector>

namespace fabricscope {

/// A set of times, as ranges that are in order and apart.
class Spans
{
public:
    Spans() = default;
    explicit Spans(std::vector<TimeRange> ranges);

    const std::vector<TimeRange> &ranges() const { return m_ranges; }
    /// The parts of `range` that lie outside the set, with no shared ends.
    std::vector<TimeRange> gapsIn(TimeRange range) const;

    /// Cuts `range` at the set's edges, and calls `use` with each part and whether that is inside.
    template <class Use>
    void split(TimeRange range, const Use &use) const
    {
        for (auto next = std::ranges::upper_bound(m_ranges, range.from, {}, &TimeRange::to); range.from < range.to;) {
            const bool isInside = next != m_ranges.end() && next->from <= range.from;
            const Time end = std::min(range.to, next == m_ranges.end() ? range.to : isInside ? next++->to : next->from);
            use(TimeRange{range.from, end}, isInside);
            range.from = end;
        }
    }

private:
    std::vector<TimeRange> m_ranges;
};

inline double hoursOf(Duration duration)
{
    return secondsOf(duration) / 3600;
}

/// Of no length where they do not overlap.
inline TimeRange overlapOf(TimeRange a, TimeRange b)
{
    const Time from = std::max(a.from, b.from);
    return {from, std::max(from, std::min(a.to, b.to))};
}

} // namespace fabricscope
