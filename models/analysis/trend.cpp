#include "analysis/trend.h"

#include <cmath>

namespace fabricscope {

std::optional<Time> Trend::reaches(double value) const
{
    constexpr double tenYears = 3.2e8;
    const double seconds = (value - level) / perSecond;
    return std::abs(seconds) < tenYears ? std::optional(origin + Duration(std::llround(1000 * seconds))) : std::nullopt;
}

std::optional<Trend> findTrend(const Samples &readings, double leastFit)
{
    constexpr double leastReadings = 7;
    double count = 0;
    double x = 0;
    double y = 0;
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (std::size_t i = 0; i < readings.size(); ++i) {
        const double time = secondsOf(readings.times[i] - readings.times.front());
        if (const double value = readings.values[i]; !std::isnan(value)) {
            count += 1;
            x += time;
            y += value;
            xx += time * time;
            xy += time * value;
            yy += value * value;
        }
    }
    const double spreadOfTimes = count * xx - x * x;
    const double spreadOfValues = count * yy - y * y;
    const double together = count * xy - x * y;
    if (count < leastReadings || spreadOfValues <= 1e-9 * count * yy
        || together * together < leastFit * spreadOfTimes * spreadOfValues)
        return std::nullopt;
    const double slope = together / spreadOfTimes;
    return Trend{readings.times.front(), (y - slope * x) / count, slope};
}

} // namespace fabricscope
