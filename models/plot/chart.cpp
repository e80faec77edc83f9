#include "plot/chart.h"

#include "plot/curve.h"
#include "plot/svg.h"
#include "plot/timeticks.h"

#include <cmath>

namespace fabricscope {

namespace {

constexpr double width = 720;
constexpr double height = 190;
constexpr double left = 64;
constexpr double right = width - 20;
constexpr double top = 10;
constexpr double bottom = height - 24;

using svg::number;

double ceilingOf(const Chart &chart)
{
    Extent extent;
    for (const Chart::Point &point : chart.points)
        extent.add(point.highest);
    return svg::ceilingAbove(extent.high);
}

QString label(double x, double y, const char *anchor, const QString &text)
{
    return svg::text({x, y}, anchor, "#5b6472", text);
}

} // namespace

QString toSvg(const Chart &chart)
{
    const double ceiling = ceilingOf(chart);
    const auto x = [&chart](Time time) {
        return left
            + (right - left)
            * std::clamp(secondsOf(time - chart.range.from) / std::max(1.0, secondsOf(chart.range.length())), 0.0, 1.0);
    };
    const auto y = [ceiling](double value) { return bottom - (bottom - top) * std::max(0.0, value) / ceiling; };
    QString body;
    if (chart.marked)
        body += svg::rectangle(
            {x(chart.marked->from), top, std::max(2.0, x(chart.marked->to) - x(chart.marked->from)), bottom - top},
            "#fdf0dc");
    for (int line = 0; line <= 4; ++line) {
        const double value = ceiling * line / 4;
        body += svg::line({left, y(value)}, {right, y(value)}, "#dde1e7")
            + label(left - 8, y(value) + 4, "end", valueText(value, chart.unit));
    }
    for (const TimeTick &tick : timeTicks(chart.range, chart.zone, 8))
        body += label(x(tick.time), height - 6, "middle", tick.label);
    const auto isGap = [](const Chart::Point &point) { return std::isnan(point.median); };
    for (auto first = chart.points.begin();
         (first = std::find_if_not(first, chart.points.end(), isGap)) != chart.points.end();) {
        QStringList band;
        QStringList median;
        for (; first != chart.points.end() && !isGap(*first); ++first) {
            const QString at = number(x(first->time)) + ',';
            band.prepend(at + number(y(first->lowest)));
            band.append(at + number(y(first->highest)));
            median.append(at + number(y(first->median)));
        }
        body += QString(R"(<polygon points="%1" fill="#2563c9" fill-opacity="0.18"/><polyline points="%2" fill="none" )"
                        R"(stroke="#2563c9" stroke-width="1.8" stroke-linejoin="round"/>)")
                    .arg(band.join(' '), median.join(' '));
    }
    return svg::picture({width, height}, "sans-serif", 11, chart.title, body);
}

QString toSparkline(const Chart &chart)
{
    constexpr std::size_t mostBlocks = 30;
    const QStringView blocks = u"▁▂▃▄▅▆▇█";
    Extent extent;
    for (const Chart::Point &point : chart.points)
        extent.add(point.median);
    QString line;
    const std::size_t count = std::min(mostBlocks, chart.points.size());
    for (std::size_t i = 0; i < count; ++i) {
        const double share = chart.points[i * chart.points.size() / count].median / std::max(extent.high, 1e-9);
        line += std::isnan(share) ? QChar(u'·') : blocks[std::lround(7 * std::clamp(share, 0.0, 1.0))];
    }
    return Tr::tr("%1 %2 to %3").arg(line, valueText(extent.low, chart.unit), valueText(extent.high, chart.unit));
}

} // namespace fabricscope
