#include "plot/timeticks.h"

#include <array>

namespace fabricscope {

using namespace std::chrono_literals;

std::vector<TimeTick> timeTicks(TimeRange view, const QTimeZone &zone, int most)
{
    constexpr std::array<Duration, 17> steps{1s,    2s,    5s,    10s, 15s, 30s, 1min, 2min, 5min,
                                             10min, 15min, 30min, 1h,  2h,  3h,  6h,   12h};
    const Duration least = view.length() / std::max(most, 1);
    const auto *const round = std::ranges::lower_bound(steps, least);
    const Duration step = round != steps.end() ? *round : std::chrono::ceil<std::chrono::days>(least);
    const std::chrono::seconds offset(
        zone.offsetFromUtc(QDateTime::fromMSecsSinceEpoch(msOf(view.from), QTimeZone::utc())));
    const QString format = step >= 24h ? "d MMM"
        : view.length() > 24h          ? "d MMM HH:mm"
        : step >= 1min                 ? "HH:mm"
                                       : "HH:mm:ss";
    std::vector<TimeTick> ticks;
    for (Time time = view.from + (step - (view.from.time_since_epoch() + offset) % step) % step; time <= view.to;
         time += step)
        ticks.push_back({time, localText(time, zone, format)});
    return ticks;
}

TimeRange zoomed(TimeRange view, Time anchor, double factor)
{
    constexpr Duration shortest = 5s;
    if (factor < 1 && view.length() * factor < shortest)
        return view;
    return {anchor - std::chrono::round<Duration>((anchor - view.from) * factor),
            anchor + std::chrono::round<Duration>((view.to - anchor) * factor)};
}

TimeRange confined(TimeRange view, TimeRange bounds)
{
    const Duration length = std::min(view.length(), bounds.length());
    const Time from = std::clamp(view.from, bounds.from, bounds.to - length);
    return {from, from + length};
}

} // namespace fabricscope
