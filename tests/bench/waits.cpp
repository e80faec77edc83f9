#include "tests/bench/harness.h"
#include "tests/bench/specimens.h"
#include "tests/support/window.h"
#include "widgets/graphcanvas.h"
#include "workspace/cases.h"

#include <thread>

namespace fabricscope::bench {

// What a user waits for in a case that is open: a screen, and a cancel.
namespace {

/// Until it has settled, in a window that has just opened the reference cloud.
void opening(benchmark::State &state, Place place)
{
    test::Window ui;
    ui.window.resize(1920, 1080);
    StallMeter stalls;
    ui.open({reference().path});
    place.job = place.view == View::Jobs ? reference().job : QString();
    place.comparedNode = reference().node;
    place.impactOf = reference().port;
    compare(state, [&] {
        double untilPath = 0;
        if (place.view == View::Jobs) {
            untilPath = secondsFor([&] {
                ui.window.navigation().go(place);
                for (const GraphCanvas *path = nullptr; !path || path->graph().edges.empty(); QTest::qWait(1))
                    path = ui.window.findChild<GraphCanvas *>();
            });
            state.counters["path_drawn_ms"] = 1000 * untilPath;
        }
        return untilPath + secondsFor([&] {
                   ui.window.navigation().go(place);
                   test::Window::settle();
               });
    });
    state.counters["longest_stall_ms"] = 1000 * stalls.longest();
}

/// The longest from asking to stop until the work has ended, of nine moments spread over it.
void cancelling(benchmark::State &state, const QStringList &names)
{
    const test::Sandbox &box = ReferenceCloud::get().box;
    QStringList files;
    std::ranges::transform(names, std::back_inserter(files), [&box](const QString &name) { return box.path(name); });
    const auto work = [&](std::stop_token stop) {
        return attempt([&] { importInto(box.path("new.fscase"), files, {}, {std::move(stop)}); });
    };
    compare(state, [&] {
        QFile::remove(box.path("new.fscase"));
        const double whole = secondsFor([&] { orFail(work({})); });
        double longest = 0;
        for (int tenth = 1; tenth < 10; ++tenth) {
            QFile::remove(box.path("new.fscase"));
            std::jthread worker(work);
            std::this_thread::sleep_for(std::chrono::duration<double>(whole * tenth / 10));
            longest = std::max(longest, secondsFor([&worker] { worker = {}; }));
        }
        return longest;
    });
}

const bool isRegistered = [] {
    for (const auto &[name, view] : {std::pair("today", View::Today),
                                     {"job", View::Jobs},
                                     {"fabric", View::Fabric},
                                     {"timelines", View::Timelines},
                                     {"compare", View::Compare},
                                     {"drift", View::Drift},
                                     {"impact", View::Impact},
                                     {"capacity", View::Capacity},
                                     {"incident", View::Incident},
                                     {"evidence", View::Evidence}})
        benchmark::RegisterBenchmark((std::string("waits/open/") + name).c_str(), opening, Place{.view = view})
            ->Apply(once);
    for (const QStringList &files :
         {QStringList{"ibnetdiscover.txt", "dump_fts.txt"}, {"sacct.txt"}, {"metrics.json.zst"}})
        benchmark::RegisterBenchmark(qPrintable("waits/cancel/" + files.back()), cancelling, files)->Apply(once);
    return true;
}();

} // namespace

} // namespace fabricscope::bench
