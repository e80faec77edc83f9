#include "core/spans.h"

namespace fabricscope {

Spans::Spans(std::vector<TimeRange> ranges)
{
    std::ranges::sort(ranges, {}, &TimeRange::from);
    for (const TimeRange range : ranges) {
        if (!m_ranges.empty() && range.from <= m_ranges.back().to)
            m_ranges.back() = m_ranges.back().united(range);
        else if (range.from < range.to)
            m_ranges.push_back(range);
    }
}

std::vector<TimeRange> Spans::gapsIn(TimeRange range) const
{
    constexpr Duration tick{1};
    std::vector<TimeRange> gaps;
    split({range.from - tick, range.to + tick}, [&](TimeRange part, bool isInside) {
        if (!isInside && part.length() > tick)
            gaps.push_back({part.from + tick, part.to - tick});
    });
    return gaps;
}

} // namespace fabricscope
