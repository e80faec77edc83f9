#include "tests/bench/harness.h"
#include "tests/support/window.h"
#include "widgets/map/mapview.h"
#include "widgets/timeline/timeline.h"

#include <QApplication>

// The real window at 1920 by 1080, on the reference cloud.
namespace fabricscope::bench {

namespace {

using test::Window;
using Gesture = std::function<void(Window &, int step)>;

/// The 95th percentile of the GUI thread's time for one step: the event, all results that it asks for, and painting.
void gesture(benchmark::State &state, Place place, const Gesture &step)
{
    constexpr int steps = 80;
    Window ui;
    ui.window.resize(1920, 1080);
    place.subject = place.view == View::Timelines ? ReferenceCloud::get().slowJob : QString();
    place.job = place.view == View::Jobs ? ReferenceCloud::get().slowJob : QString();
    ui.open({ReferenceCloud::get().box.casePath()}, place);
    compare(state, [&] {
        std::vector<double> times;
        for (int i = 0; i < steps; ++i) {
            const double before = secondsOfThisThread();
            step(ui, i);
            QApplication::processEvents();
            while (unfinishedWork() > 0) {
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
                QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
            QApplication::processEvents();
            times.push_back(secondsOfThisThread() - before);
        }
        return quantile(times, 0.95);
    });
}

void zoomAndPanLanes(Window &ui, int step)
{
    QTest::keyClick(&ui.find<Timeline>(), std::array{Qt::Key_W, Qt::Key_D, Qt::Key_A, Qt::Key_S}.at(step / 5 % 4));
}

void scrub(Window &ui, int step)
{
    TimeAxis &axis = ui.find<Timeline>().axis();
    axis.pickMoment(axis.bounds().from + axis.bounds().length() * (step + 4) / 90);
}

void zoomAndPanMap(Window &ui, int step)
{
    auto &map = ui.find<MapView>();
    if (step % 2 == 0)
        map.zoomBy(step < 40 ? 1.25 : 0.8, {map.width() * 0.55, map.height() * 0.45});
    else
        QTest::keyClick(&map, step % 4 == 1 ? Qt::Key_A : Qt::Key_D);
}

void search(Window &, int step)
{
    const QString text = "gpu-1204/gpu3   fc6a1c030020   5091   ";
    const QChar letter = text[step % text.size()];
    if (step == 0 || letter == ' ')
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_K, Qt::ControlModifier);
    if (letter != ' ')
        QTest::keyClick(QApplication::focusWidget(), letter.toLatin1());
}

BENCHMARK_CAPTURE(gesture, p95_lanes_zoom_pan, {.view = View::Timelines}, zoomAndPanLanes)->Apply(once);
BENCHMARK_CAPTURE(gesture, p95_two_columns_zoom_pan, {.view = View::Timelines, .beside = "-1h"}, zoomAndPanLanes)
    ->Apply(once);
BENCHMARK_CAPTURE(gesture, p95_lanes_scrub, {.view = View::Timelines}, scrub)->Apply(once);
BENCHMARK_CAPTURE(gesture, p95_job_zoom_pan, {.view = View::Jobs}, zoomAndPanLanes)->Apply(once);
BENCHMARK_CAPTURE(gesture, p95_job_scrub, {.view = View::Jobs}, scrub)->Apply(once);
BENCHMARK_CAPTURE(gesture, p95_map_zoom_pan, {.view = View::Fabric}, zoomAndPanMap)->Apply(once);
BENCHMARK_CAPTURE(gesture, p95_map_by_rail_zoom_pan, {.view = View::Fabric, .fold = Fold::Rail}, zoomAndPanMap)
    ->Apply(once);
BENCHMARK_CAPTURE(gesture, p95_map_scrub, {.view = View::Fabric}, scrub)->Apply(once);
BENCHMARK_CAPTURE(gesture, p95_search, {.view = View::Fabric}, search)->Apply(once);

} // namespace

} // namespace fabricscope::bench
