#include "reports/capacity/reviewreport.h"
#include "tests/bench/harness.h"
#include "workspace/cases.h"

// Whole processes, on the reference cloud.
namespace fabricscope::bench {

namespace {

double secondsToImport(const QStringList &files)
{
    QFile::remove(ReferenceCloud::get().box.path("new.fscase"));
    return secondsToRun("fabricscope-cli", QStringList{"import", "new.fscase"} + files);
}

void importing(benchmark::State &state, const QStringList &files)
{
    compare(
        state, [&] { return secondsToImport(files); },
        [] { return secondsToRun("mawk", {"{ sum += $2 } END { print sum }", "dump_fts.txt"}); });
}

void importingAll(benchmark::State &state)
{
    compare(state,
            [] { return secondsToImport({"ibnetdiscover.txt", "dump_fts.txt", "sacct.txt", "metrics.json.zst"}); });
}

void jobLinks(benchmark::State &state, const QString &caseName, const QStringList &options)
{
    compare(state, [&] {
        return secondsToRun("fabricscope-cli",
                            QStringList{"job", caseName, ReferenceCloud::get().slowJob, "--json"} + options);
    });
}

void reviewingCapacity(benchmark::State &state)
{
    compare(state, [] {
        return secondsToRun("fabricscope-cli", {"capacity", "case.fscase", "--review", "--from", "2026-10-18T11:00Z"});
    });
}

/// In a case that is open, as in the window. Each turn asks of another moment, so that no answer is remembered.
void placing(benchmark::State &state)
{
    const auto cloud = openCloud(ReferenceCloud::get().box.casePath());
    Time moment = cloud->defaultMoment();
    const QString job = placementFor(*cloud, {.moment = moment}).job->id;
    compare(state, [&] { return secondsFor([&] { placeJob(*cloud, job, moment -= std::chrono::seconds(1)); }); });
}

void onePath(benchmark::State &state)
{
    compare(state, [] {
        return secondsToRun("fabricscope-cli", {"path", "fabric.fscase", "gpu-0001/mlx5_0", "gpu-2048/mlx5_0"});
    });
}

BENCHMARK_CAPTURE(importing, tables_vs_mawk, {"dump_fts.txt"})->Apply(inFiveTurns);
BENCHMARK_CAPTURE(importing, topology_and_tables_vs_mawk, {"ibnetdiscover.txt", "dump_fts.txt"})->Apply(inFiveTurns);
BENCHMARK(importingAll)->Apply(once);
BENCHMARK_CAPTURE(jobLinks, routed, "fabric.fscase", {})->Apply(inFiveTurns);
BENCHMARK_CAPTURE(jobLinks, adaptive, "fabric.fscase", {"--routing", "adaptive"})->Apply(inFiveTurns);
BENCHMARK_CAPTURE(jobLinks, with_telemetry, "case.fscase", {})->Apply(inFiveTurns);
BENCHMARK(reviewingCapacity)->Apply(inFiveTurns);
BENCHMARK(placing)->Apply(inFiveTurns);
BENCHMARK(onePath)->Apply(inFiveTurns);

} // namespace

} // namespace fabricscope::bench
