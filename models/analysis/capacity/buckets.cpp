#include "analysis/capacity/buckets.h"

namespace fabricscope {

using namespace std::chrono_literals;

Buckets::Buckets(TimeRange period, const QTimeZone &zone)
    : m_edges{period.from}
    , m_zone(zone)
{
    constexpr int mostBuckets = 62;
    constexpr auto longest = std::chrono::days(3660);
    if (period.length() > longest)
        refuse(Tr::tr("A review covers ten years at most."));
    for (const Duration step : std::initializer_list<Duration>{168h, 24h, 6h, 1h, 15min, 5min, 1min})
        m_step = m_step == Duration() || period.length() / step < mostBuckets ? step : m_step;
    const QDate first = QDateTime::fromMSecsSinceEpoch(msOf(period.from), zone).date();
    const int daysAtOnce = m_step > 24h ? 7 : 1;
    const auto startOf = [&zone](QDate day) { return timeFromMs(day.startOfDay(zone).toMSecsSinceEpoch()); };
    for (QDate day = first.addDays(daysAtOnce == 7 ? 1 - first.dayOfWeek() : 0); startOf(day) < period.to;
         day = day.addDays(daysAtOnce)) {
        // A day on which the clocks change is an hour longer or shorter.
        const Time end = std::min(period.to, m_step >= 24h ? startOf(day) + 1ms : startOf(day.addDays(1)));
        for (Time edge = startOf(day); edge < end; edge += m_step) {
            if (edge > period.from)
                m_edges.push_back(edge);
        }
    }
    m_edges.push_back(period.to);
}

QString Buckets::labelOf(Time time) const
{
    return localText(time, m_zone,
                     m_step >= 24h                                ? "d MMM"
                         : m_edges.back() - m_edges.front() > 24h ? "d MMM HH:mm"
                                                                  : "HH:mm");
}

QDate Buckets::weekOf(std::size_t i) const
{
    const QDate day = QDateTime::fromMSecsSinceEpoch(msOf(m_edges[i]), m_zone).date();
    return day.addDays(1 - day.dayOfWeek());
}

std::size_t Buckets::indexOf(Time time) const
{
    return static_cast<std::size_t>(std::upper_bound(m_edges.begin() + 1, m_edges.end() - 1, time) - m_edges.begin()
                                    - 1);
}

} // namespace fabricscope
