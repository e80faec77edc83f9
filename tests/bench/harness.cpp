#include "tests/bench/harness.h"

#include "core/platform.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>

#include <ctime>

namespace fabricscope::bench {

namespace {

double lastPeakMegabytes = 0; // of the last program that was run

} // namespace

const ReferenceCloud &ReferenceCloud::get()
{
    static const auto cloud = [] {
        auto made = std::make_unique<ReferenceCloud>();
        made->slowJob = made->box.cli("demo", {"--gpus", "16384", "--files", "."})["slow_job"].toString();
        made->box.run("zstd", {"-dq", "dump_fts.txt.zst"});
        made->box.run("fabricscope-cli", {"import", "fabric.fscase", "ibnetdiscover.txt", "dump_fts.txt", "sacct.txt"});
        return made;
    }();
    return *cloud;
}

double secondsOfThisThread()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double secondsFor(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

double secondsToRun(const QString &program, const QStringList &arguments, int status)
{
    QProcess process;
    if (std::ranges::none_of(arguments, &QDir::isAbsolutePath))
        process.setWorkingDirectory(ReferenceCloud::get().box.path());
    process.setStandardOutputFile(QProcess::nullDevice());
    const double seconds = secondsFor([&] {
        process.start(
            "time",
            QStringList{"-q", "-f", "\n%M", program.startsWith("fabricscope") ? PROGRAM_DIR "/" + program : program}
                + arguments);
        if (!process.waitForFinished(-1) || process.exitCode() != status)
            qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    });
    lastPeakMegabytes = process.readAllStandardError().trimmed().split('\n').back().toDouble() / 1000;
    return seconds;
}

void compare(benchmark::State &state, const std::function<double()> &ours, const std::function<double()> &peer)
{
    double ourTotal = 0;
    double peerTotal = 0;
    const auto measured = [&state](const std::function<double()> &work, const char *counter) {
        lastPeakMegabytes = 0;
        const double seconds = work();
        if (lastPeakMegabytes > 0)
            state.counters[counter] = lastPeakMegabytes;
        return seconds;
    };
    while (state.KeepRunning()) {
        const double seconds = measured(ours, "mb");
        state.SetIterationTime(seconds);
        ourTotal += seconds;
        peerTotal += peer ? measured(peer, "peer_mb") : 0;
    }
    if (peer) {
        state.counters["peer_ms"] = 1000 * peerTotal / static_cast<double>(state.iterations());
        state.counters["ratio"] = peerTotal / ourTotal;
    }
}

void inFiveTurns(benchmark::internal::Benchmark *benchmark)
{
    benchmark->UseManualTime()->Iterations(5)->Unit(benchmark::kMillisecond);
}

void once(benchmark::internal::Benchmark *benchmark)
{
    benchmark->Apply(inFiveTurns)->Iterations(1);
}

StallMeter::StallMeter()
{
    QObject::connect(&m_tick, &QTimer::timeout, [this, last = secondsOfThisThread()]() mutable {
        const double before = std::exchange(last, secondsOfThisThread());
        m_longest = std::max(m_longest, last - before);
    });
    m_tick.start(2);
}

} // namespace fabricscope::bench

int main(int argc, char **argv)
{
    fabricscope::tuneAllocator();
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &text) {
        if (!text.contains("propagateSizeHints")) // said for each window without a display
            std::fprintf(stderr, "%s\n", qPrintable(text));
    });
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("TZ", "UTC");
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
}
