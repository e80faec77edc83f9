#include "plot/curve.h"

#include <cmath>

namespace fabricscope {

namespace {

constexpr std::size_t runLength = 8;

template <class Item>
std::vector<Extent> extentsOfRuns(const std::vector<Item> &items)
{
    std::vector<Extent> extents((items.size() + runLength - 1) / runLength);
    for (std::size_t i = 0; i < items.size(); ++i)
        extents[i / runLength].add(items[i]);
    return extents;
}

/// Takes the loose ends of [from, to), and leaves the numbers of the whole runs between them.
template <class Item>
void takeEnds(const std::vector<Item> &items, std::size_t &from, std::size_t &to, Extent &extent)
{
    for (; from < to && from % runLength != 0; ++from)
        extent.add(items[from]);
    for (; from < to && to % runLength != 0; --to)
        extent.add(items[to - 1]);
    from /= runLength;
    to /= runLength;
}

} // namespace

Curve::Curve(Samples samples)
    : m_samples(std::move(samples))
    , m_levels{extentsOfRuns(m_samples.values)}
{
    while (m_levels.back().size() >= runLength)
        m_levels.push_back(extentsOfRuns(m_levels.back()));
}

Extent Curve::extentOf(std::size_t from, std::size_t to) const
{
    Extent extent;
    takeEnds(m_samples.values, from, to, extent);
    for (std::size_t level = 0; from < to; ++level)
        takeEnds(m_levels[level], from, to, extent);
    return extent;
}

/// Samples are evenly spaced as a rule, so the search starts `stride` after the last answer and widens from there.
std::size_t Curve::indexAt(Time time, std::size_t from, std::size_t stride) const
{
    const std::vector<Time> &times = m_samples.times;
    const std::size_t guess = std::min(from + stride, times.size());
    std::size_t reach = 2;
    const auto first = [&] { return guess - std::min(reach, guess - from); };
    const auto last = [&] { return std::min(guess + reach, times.size()); };
    while ((first() > from && times[first()] >= time) || (last() < times.size() && times[last()] < time))
        reach *= 4;
    return static_cast<std::size_t>(std::lower_bound(times.data() + first(), times.data() + last(), time)
                                    - times.data());
}

std::vector<Extent> Curve::reduce(TimeRange view, int columns) const
{
    std::vector<Extent> extents(static_cast<std::size_t>(std::max(columns, 0)));
    const auto &[times, values] = m_samples;
    if (isUndated()) {
        for (Extent &extent : extents)
            extent.add(values.front());
        return extents;
    }
    // Where the line is at `time`, which lies just before sample `next`.
    const auto crossing = [&](Time time, std::size_t next) {
        if (next == 0 || next == times.size())
            return noReading;
        return std::lerp(values[next - 1], values[next],
                         secondsOf(time - times[next - 1]) / secondsOf(times[next] - times[next - 1]));
    };
    std::size_t from = m_samples.indexAt(view.from);
    std::size_t stride = 0;
    double entry = crossing(view.from, from);
    for (int column = 0; column < columns; ++column) {
        const Time end = view.from + view.length() * (column + 1) / columns;
        const std::size_t to = indexAt(column + 1 == columns ? end + Duration(1) : end, from, stride);
        Extent &extent = extents[static_cast<std::size_t>(column)] = extentOf(from, to);
        extent.add(std::exchange(entry, crossing(end, to)));
        extent.add(entry);
        stride = to - from;
        from = to;
    }
    return extents;
}

double Curve::readingAt(Time time) const
{
    const auto &[times, values] = m_samples;
    if (isUndated())
        return values.front();
    const std::size_t next = m_samples.indexAt(time);
    if (next == times.size() || (next == 0 && times.front() != time))
        return noReading;
    return values[next > 0 && time - times[next - 1] < times[next] - time ? next - 1 : next];
}

} // namespace fabricscope
