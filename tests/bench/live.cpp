#include "core/hostlist.h"
#include "tests/bench/harness.h"
#include "tests/support/evidence.h"
#include "tests/support/gnmiserver.h"
#include "tests/support/window.h"

#include <QTimer>

// The real window, following a test server's 256 switches of 64 ports, each sampled every second.
namespace fabricscope::bench {

namespace {

double residentMegabytes()
{
    return test::readFile("/proc/self/statm").split(' ').value(1).toDouble() * 4096 / 1e6;
}

void countSamples(const Cloud &cloud, benchmark::State &state)
{
    const SampleStore &store = cloud.samples();
    for (const SeriesId id : store.series().ids()) {
        const Samples samples = store.read(std::array{id}, TimeRange::always()).front();
        state.counters["samples"] += static_cast<double>(samples.size());
        state.counters["dropped"]
            += secondsOf(samples.times.back() - samples.times.front()) + 1 - static_cast<double>(samples.size());
    }
    state.counters["series"] = static_cast<double>(store.series().size());
}

void followSwitches(benchmark::State &state)
{
    const std::chrono::seconds length(
        qEnvironmentVariableIsSet("FABRICSCOPE_SECONDS") ? qEnvironmentVariableIntValue("FABRICSCOPE_SECONDS") : 600);
    const QString targets = "127.0.[1-2].[1-128]";
    const test::GnmiServer server({orFail(expandHostList(targets)), 64});
    test::Window ui;
    ui.open({ui.box.write("jobs", test::runningJobs({"1|a|n1|8"}))}, {.view = View::Timelines, .subject = "127.0.1.1"});
    for ([[maybe_unused]] const auto once : state) {
        ui.workspace.follow({{{.backend = Backend::Gnmi,
                               .url = "grpc://{target}:" + QString::number(server.port),
                               .targets = targets}}});
        QEventLoop loop;
        StallMeter stalls;
        QTimer gauge;
        std::vector<double> megabytes;
        QObject::connect(&gauge, &QTimer::timeout, [&megabytes] { megabytes.push_back(residentMegabytes()); });
        gauge.start(1000);
        QTimer::singleShot(length, &loop, &QEventLoop::quit);
        loop.exec();
        for (std::size_t quarter = 0, size = megabytes.size() / 4; quarter < 4 && size > 0; ++quarter) {
            const auto part = std::span(megabytes).subspan(quarter * size, size);
            std::vector<double> copy(part.begin(), part.end());
            state.counters["mb_in_quarter_" + std::to_string(quarter + 1)] = quantile(copy, 0.5);
        }
        state.counters["longest_stall_ms"] = 1000 * stalls.longest();
        ui.workspace.stopFollowing();
    }
    countSamples(*ui.workspace.cloud(), state);
}

BENCHMARK(followSwitches)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace

} // namespace fabricscope::bench
