#include "analysis/fabrictree.h"
#include "tests/bench/harness.h"
#include "widgets/map/mappainter.h"
#include "widgets/theme.h"
#include "widgets/timeline/timeline.h"
#include "workspace/cases.h"

// QCustomPlot's header uses the keywords that this project turns off.
#define signals Q_SIGNALS
#define slots Q_SLOTS
#define foreach Q_FOREACH
#include <qcustomplot.h>

#include <random>

namespace fabricscope::bench {

namespace {

constexpr QSize plotSize(1600, 400);
constexpr int framesInTurn = 10;

/// Each wanders about a level of its own, with noise on top and a rare spike.
std::vector<Samples> makeSeries(std::size_t count, std::size_t length)
{
    std::mt19937 random(7);
    std::normal_distribution<double> noise;
    std::vector<Samples> all(count);
    for (Samples &samples : all) {
        const double level = 500 + 40 * noise(random);
        double drift = 0;
        for (std::size_t i = 1; i <= length; ++i) {
            drift = 0.999 * drift + noise(random);
            samples.add(timeFromMs(15'000 * static_cast<std::int64_t>(i)),
                        level + drift + 5 * noise(random) + (random() % 200'000 == 0 ? 300 : 0));
        }
    }
    return all;
}

Lane laneOf(const std::vector<Samples> &series, TimeRange range)
{
    constexpr std::size_t mostLines = 8;
    Lane lane;
    if (series.size() > mostLines) {
        SeriesGrid grid(range, series.front(), series.size());
        for (const Samples &samples : series)
            grid.addRow(samples);
        lane.crowd = std::make_shared<const Crowd>(std::move(grid), 0);
    }
    for (const Samples &samples : std::span(series).first(lane.crowd ? 4 : series.size()))
        lane.lines.push_back({{"line"}, Curve(samples)});
    return lane;
}

/// Both draw their whole widget, axes included, for a range that differs from the last frame's.
void redraw(benchmark::State &state, std::size_t count, std::size_t length, LaneStyle style)
{
    const std::vector<Samples> series = makeSeries(count, length);
    const TimeRange range{series.front().times.front(), series.front().times.back()};
    const auto viewOf = [range](int frame) { return TimeRange{range.from + range.length() * frame / 1000, range.to}; };
    applyTheme(Shade::Light);
    Timeline timeline;
    timeline.axis().setBounds(range, QTimeZone::utc());
    timeline.setRows({{.key = "lane",
                       .title = "Lane",
                       .style = style,
                       .lanes = {std::make_shared<const Lane>(laneOf(series, range))}}});
    QCustomPlot peer;
    for (const Samples &samples : series) {
        QVector<double> times;
        for (const Time time : samples.times)
            times.append(secondsOf(time.time_since_epoch()));
        peer.addGraph()->setData(times, {samples.values.begin(), samples.values.end()}, true);
        peer.graph()->setAdaptiveSampling(true);
    }
    peer.rescaleAxes();
    peer.setNotAntialiasedElements(QCP::aeAll); // its fastest setting
    for (QWidget *widget : std::array<QWidget *, 2>{&timeline, &peer}) {
        widget->resize(plotSize);
        widget->show();
    }
    QTest::qWait(10);
    const auto perFrame = [](const std::function<void(int)> &draw) {
        return secondsFor([&] {
                   for (int frame = 1; frame <= framesInTurn; ++frame)
                       draw(frame);
               })
            / framesInTurn;
    };
    const auto ours = [&](int frame) {
        timeline.axis().setView(viewOf(frame));
        timeline.repaint();
    };
    const auto theirs = [&](int frame) {
        peer.xAxis->setRange(secondsOf(viewOf(frame).from.time_since_epoch()), secondsOf(range.to.time_since_epoch()));
        peer.replot(QCustomPlot::rpImmediateRefresh);
    };
    compare(state, [&] { return perFrame(ours); }, [&] { return perFrame(theirs); });
}

/// Ours from the open case, with a place for every port. dot gets the hosts and switches, and is stopped at the limit.
void layOut(benchmark::State &state)
{
    constexpr int limitSeconds = 120;
    const test::Sandbox &box = ReferenceCloud::get().box;
    box.write("fabric.dot", box.run("fabricscope-cli", {"dot", "fabric.fscase"}).out.toUtf8());
    const auto cloud = openCloud(box.path("fabric.fscase"));
    cloud->inventory();
    int status = 0;
    compare(
        state,
        [&] {
            return secondsFor([&] { layOutMap(std::make_shared<const FabricTree>(foldFabric(*cloud, Fold::Pod))); });
        },
        [&] {
            return secondsFor([&] {
                status = box.run("timeout",
                                 {QString::number(limitSeconds), "dot", "-Tplain", "-o", "/dev/null", "fabric.dot"})
                             .status;
            });
        });
    state.SetLabel(status == 0 ? "" : "dot did not finish");
}

BENCHMARK_CAPTURE(redraw, band_512x5760_vs_qcustomplot, 512, 5760, LaneStyle::Band)->Apply(inFiveTurns);
BENCHMARK_CAPTURE(redraw, heat_512x5760_vs_qcustomplot, 512, 5760, LaneStyle::Heat)->Apply(inFiveTurns);
BENCHMARK_CAPTURE(redraw, lines_8x1M_vs_qcustomplot, 8, 1'000'000, LaneStyle::Band)->Apply(inFiveTurns);
BENCHMARK(layOut)->Apply(inFiveTurns)->Iterations(1);

} // namespace

} // namespace fabricscope::bench
