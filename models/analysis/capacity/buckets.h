#pragma once

#include "core/spans.h"

#include <vector>

namespace fabricscope {

/// A period cut into some dozens of round stretches of the zone's clock, none of which spans two weeks.
class Buckets
{
public:
    Buckets(TimeRange period, const QTimeZone &zone);

    std::size_t size() const { return m_edges.size() - 1; }
    TimeRange operator[](std::size_t i) const { return {m_edges[i], m_edges[i + 1]}; }
    const std::vector<Time> &edges() const { return m_edges; }
    QString labelOf(Time time) const;
    /// The Monday of its week.
    QDate weekOf(std::size_t i) const;
    std::size_t indexOf(Time time) const;

    /// Calls `use` with each bucket that `range` reaches into, and the hours of it there. `range` is in the period.
    template <class Use>
    void spread(TimeRange range, const Use &use) const
    {
        for (std::size_t i = indexOf(range.from); i < size() && m_edges[i] < range.to; ++i)
            use(i, hoursOf(overlapOf(range, (*this)[i]).length()));
    }

private:
    std::vector<Time> m_edges;
    QTimeZone m_zone;
    Duration m_step{};
};

} // namespace fabricscope
