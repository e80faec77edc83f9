#include "tests/bench/harness.h"
#include "tests/support/daemon.h"
#include "tests/support/testserver.h"

#include "workspace/cases.h"

#include <QDirIterator>
#include <QThread>

namespace fabricscope::bench {

namespace {

const QString firstSecond = "1794906000";
const QString lastSecond = "1794913200";

/// A cloud of 12 million samples, as a range reply and in two real stores.
class Stores
{
public:
    static const Stores &get()
    {
        static const Stores stores;
        return stores;
    }

    test::Sandbox box;
    QString slowJob;
    QString prometheus = "127.0.0.1:" + QString::number(test::freePort());
    QString victoria = "127.0.0.1:" + QString::number(test::freePort());

private:
    Stores()
    {
        slowJob = box.cli("demo", {"--gpus", "2048", "--seed", "7", "--files", "."})["slow_job"].toString();
        box.run("zstd", {"-dq", "metrics.json.zst"});
        box.run("fabricscope-cli", {"import", "samples.fscase", "metrics.json"});
        writeOpenMetrics();
        secondsToRun("promtool",
                     {"tsdb", "create-blocks-from", "openmetrics", "--max-block-duration=24h", box.path("samples.om"),
                      box.path("prometheus")});
        box.write("prometheus.yaml", "");
        m_prometheus.emplace(box, prometheus.section(':', 1).toInt(), "prometheus",
                             QStringList{"--config.file=prometheus.yaml", "--storage.tsdb.path=prometheus",
                                         "--storage.tsdb.retention.time=100y", "--web.listen-address=" + prometheus});
        m_victoria.emplace(box, victoria.section(':', 1).toInt(), "victoria-metrics",
                           QStringList{"-httpListenAddr", victoria, "-storageDataPath", "victoria", "-retentionPeriod",
                                       "100y", "-search.disableCache"});
        secondsToRun("curl",
                     {"-sSf", "--noproxy", "*", "-X", "POST", "-T", box.path("samples.om"),
                      victoria + "/api/v1/import/prometheus"});
        for (const char *order : {"/internal/force_flush", "/internal/force_merge"}) {
            box.run("curl", {"-sSf", "--noproxy", "*", victoria + order});
            QThread::sleep(8); // both return before they are done
        }
    }

    void writeOpenMetrics() const
    {
        const auto cloud = openCloud(box.path("samples.fscase"));
        const SampleStore &store = cloud->samples();
        QFile file(box.path("samples.om"));
        if (!file.open(QIODevice::WriteOnly))
            qFatal("%s", qPrintable(file.errorString()));
        std::vector<Label> labels;
        for (const std::string &metric : store.metrics()) {
            const std::vector<SeriesId> ids = store.seriesNamed(metric);
            const std::vector<Samples> all = store.read(ids, TimeRange::always());
            for (std::size_t i = 0; i < ids.size(); ++i) {
                unpackLabels(store.labelSets()[store.series()[ids[i]].labels], labels);
                std::string name = metric;
                for (const auto &[label, value] : labels)
                    name += (name == metric ? '{' : ',') + std::string(label) + "=\"" + std::string(value) + '"';
                for (std::size_t k = 0; k < all[i].size(); ++k)
                    file.write(name.c_str()
                               + ("} " + QByteArray::number(all[i].values[k], 'f', QLocale::FloatingPointShortest))
                               + ' ' + QByteArray::number(msOf(all[i].times[k]) / 1000) + '\n');
            }
        }
        file.write("# EOF\n");
    }

    std::optional<test::Daemon> m_prometheus;
    std::optional<test::Daemon> m_victoria;
};

double secondsToFill(const QString &command, const QStringList &arguments)
{
    const QString path = Stores::get().box.path("new.fscase");
    QFile::remove(path);
    return secondsToRun("fabricscope-cli", QStringList{command, path} + arguments);
}

double secondsToQuery(const QString &server, const QString &query)
{
    return secondsToRun("curl",
                        {"-sSf", "--noproxy", "*", "-o", "/dev/null", server + "/api/v1/query", "--data-urlencode",
                         "query=" + query, "-d", "time=" + lastSecond});
}

void importingReply(benchmark::State &state)
{
    const QString reply = Stores::get().box.path("metrics.json");
    compare(
        state, [&] { return secondsToFill("import", {reply}); }, [&] { return secondsToRun("jq", {"empty", reply}); });
    state.counters["reply_mb"] = static_cast<double>(QFileInfo(reply).size()) / 1e6;
}

void pulling(benchmark::State &state)
{
    const QString server = Stores::get().prometheus;
    compare(
        state,
        [&] {
            return secondsToFill("pull",
                                 {"--prometheus", "http://" + server, "--from", firstSecond, "--to", lastSecond});
        },
        [&] { return secondsToQuery(server, "{__name__=~\".+\"}[2h]"); });
}

void storing(benchmark::State &state)
{
    const test::Sandbox &box = Stores::get().box;
    double theirs = 0;
    for (QDirIterator files(box.path("victoria"), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        theirs += files.next().contains("/cache/") ? 0 : static_cast<double>(files.fileInfo().size());
    while (state.KeepRunning())
        state.counters["case_mb"] = static_cast<double>(QFileInfo(box.path("samples.fscase")).size()) / 1e6;
    state.counters["ratio"] = theirs / 1e6 / state.counters["case_mb"];
}

void diagnosingAgainstMedians(benchmark::State &state)
{
    const Stores &stores = Stores::get();
    compare(
        state,
        [&] { return secondsToRun("fabricscope-cli", {"diagnose", stores.box.casePath(), "--job", stores.slowJob}); },
        [&] { return secondsToQuery(stores.victoria, "median_over_time({__name__=~\".+\"}[2h]) keep_metric_names"); });
}

BENCHMARK(importingReply)->Name("stores/import_vs_jq")->Apply(inFiveTurns)->Iterations(2);
BENCHMARK(pulling)->Name("stores/pull_vs_curl")->Apply(inFiveTurns);
BENCHMARK(storing)->Name("stores/size_vs_victoriametrics")->Iterations(1);
BENCHMARK(diagnosingAgainstMedians)->Name("stores/diagnose_vs_victoriametrics")->Apply(inFiveTurns);

} // namespace

} // namespace fabricscope::bench
