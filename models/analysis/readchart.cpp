#include "analysis/readchart.h"

#include "analysis/diagnosis/peers.h"

namespace fabricscope {

std::optional<Chart> readChart(const Cloud &cloud, const LaneQuery &query, const QTimeZone &zone)
{
    constexpr std::size_t mostPoints = 360;
    const Readings readings = readGrid(cloud, query.signal, query.components, query.window);
    if (!readings.grid)
        return std::nullopt;
    const Signal &signal = cloud.catalogue()[query.signal];
    Chart chart{signal.title, signal.unit, query.window, zone};
    const Samples lowest = quantilesOf(readings, 0);
    const Samples median = quantilesOf(readings, 0.5);
    const Samples highest = quantilesOf(readings, 1);
    const std::size_t step = (median.size() + mostPoints - 1) / mostPoints;
    for (std::size_t first = 0; first < median.size(); first += step) {
        const std::size_t last = std::min(first + step, median.size()) - 1;
        Extent extent;
        for (std::size_t i = first; i <= last; ++i)
            extent.add(Extent{lowest.values[i], highest.values[i]});
        chart.points.push_back(
            {median.times[last], extent.low, meanOf(median, {median.times[first], median.times[last]}), extent.high});
    }
    const auto hasReading = [](const Chart::Point &point) { return !std::isnan(point.median); };
    return std::ranges::count_if(chart.points, hasReading) >= 2 ? std::optional(chart) : std::nullopt;
}

} // namespace fabricscope
