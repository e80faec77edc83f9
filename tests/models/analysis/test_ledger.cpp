#include "analysis/capacity/review.h"
#include "casefile/caseupdate.h"
#include "sources/formats.h"
#include "tests/support/evidence.h"
#include "tests/support/smallcloud.h"
#include "workspace/cases.h"

#include <QJsonDocument>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

/// Jobs that overlap at random, as bad records do, with a lease, outages and telemetry that has gaps.
QList<QByteArray> randomHistory(SmallCloud &small)
{
    const auto anyNode
        = [&small] { return 'n' + QByteArray::number(small.below(static_cast<int>(small.nodes.size()))); };
    const auto anyRange = [&small] {
        const int start = small.below(300) - 100;
        return SmallCloud::timeText(start) + '|' + SmallCloud::timeText(start + small.below(120));
    };
    QByteArray jobs = "JobID|Account|State|Submit|Start|End|NodeList|AllocTRES\n";
    QByteArray events = "NodeName|TimeStart|TimeEnd|State|Reason\n";
    QByteArrayList allSeries;
    for (int i = 0; i < 12; ++i) {
        jobs += QByteArray::number(100 + i) + "|t" + QByteArray::number(i % 3)
            + (i % 4 == 0 ? "|FAILED|" : "|COMPLETED|") + SmallCloud::timeText(-200) + '|' + anyRange() + '|'
            + anyNode() + (i % 5 == 0 ? "|\n" : "|gres/gpu=" + QByteArray::number(small.below(5)) + '\n');
        events += i < 3 ? anyNode() + '|' + anyRange() + "|DOWN|x\n" : QByteArray();
        const QByteArray labels = "'Hostname':'" + anyNode() + "','gpu':'" + QByteArray::number(small.below(2)) + '\'';
        allSeries << series("DCGM_FI_DEV_GPU_UTIL", labels, 60 + small.below(100),
                            [until = small.below(100)](int step) { return step < until ? 100 : 0; });
    }
    const QByteArray lease = "ReservationName=l StartTime=" + anyRange().replace("|", " EndTime=")
        + " Nodes=" + anyNode() + " Accounts=metal\n";
    return {jobs, events, lease, rangeReply(allSeries)};
}

QJsonValue hoursOfOneJob(const char *name, const char *state, const std::function<double(int)> &utilisation,
                         const std::function<double(int)> &tensor)
{
    Sandbox box;
    const QByteArray labels = "'Hostname':'n1','gpu':'0'";
    box.import({"JobID|JobName|State|Start|End|NodeList|AllocTRES\n1|" + QByteArray(name) + '|' + state + '|'
                    + SmallCloud::timeText(0) + '|' + SmallCloud::timeText(150) + "|n1|gres/gpu=1\n",
                rangeReply({series("DCGM_FI_DEV_GPU_UTIL", labels, 241, utilisation),
                            series("DCGM_FI_PROF_PIPE_TENSOR_ACTIVE", labels, 241, tensor)})});
    QJsonObject hours = box.cli("capacity", {"--to", SmallCloud::timeText(150)})["gpu_hours"].toObject();
    for (const QString &key : hours.keys()) {
        if (hours[key].toDouble() == 0)
            hours.remove(key);
    }
    return hours;
}

} // namespace

class TestLedger : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyGpuHourIsCountedOnce()
    {
        Hours seen;
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            SmallCloud small(seed);
            const Sandbox box;
            {
                CaseUpdate update(box.casePath());
                for (const QByteArray &text : small.files() + randomHistory(small))
                    importText("file", text, update);
                update.commit();
            }
            const auto cloud = openCloud(box.casePath());
            const Time from = timeFromMs(1000 * tenOClock + 1001LL * (small.below(12'000) - 9000));
            const TimeRange period{from,
                                   from + std::chrono::seconds(1 + small.below(seed % 10 == 0 ? 2'000'000 : 20'000))};
            const Ledger ledger = findLedger(*cloud, period, QTimeZone("Europe/Berlin"));
            int gpus = 0;
            for (const SmallCloud::Node &node : small.nodes)
                gpus += node.gpus;
            QVERIFY2(std::abs(ledger.total.total() - gpus * hoursOf(period.length())) < 1e-6,
                     qPrintable(QString::number(seed)));
            for (const Ledger::By by : {Ledger::By::Tenant, Ledger::By::Cluster, Ledger::By::Week, Ledger::By::Job}) {
                Hours rest = ledger.total;
                for (const Ledger::Group &group : ledger.groupedBy(by)) {
                    QVERIFY(std::ranges::min(group.hours.values) > -1e-6);
                    rest.add(group.hours, -1);
                }
                QVERIFY(std::ranges::all_of(rest.values, [](double hours) { return std::abs(hours) < 1e-6; }));
            }
            seen.add(ledger.total);
        }
        for (const Spent spent :
             {Spent::Productive, Spent::Idle, Spent::Failed, Spent::Reserved, Spent::Down, Spent::Free, Spent::Unknown})
            QVERIFY(seen[spent] > 0);
    }

    void checkpointsStartUpAndHeadroomAreNoWaste()
    {
        const auto works = [](int i) { return i > 24 && i % 60 >= 8 ? 100 : 0; };
        const auto computes = [&](int i) { return works(i) / 200.0; };
        const auto stops = [](int i) { return i <= 60 ? 100 : 0; };
        const auto stalls = [&](int i) { return stops(i) / 200.0; };
        const auto spins = [](int) { return 100; };
        QCOMPARE(textOf(hoursOfOneJob("train", "COMPLETED", works, computes)), "{'productive':2,'unknown':0.5}");
        QCOMPARE(textOf(hoursOfOneJob("train", "COMPLETED", stops, stalls)),
                 "{'idle':1.5,'productive':0.5,'unknown':0.5}");
        QCOMPARE(textOf(hoursOfOneJob("vllm-70b", "COMPLETED", stops, stalls)), "{'productive':2,'unknown':0.5}");
        QCOMPARE(textOf(hoursOfOneJob("train", "COMPLETED", spins, stalls)),
                 "{'hung':1.5,'productive':0.5,'unknown':0.5}");
        QCOMPARE(textOf(hoursOfOneJob("fp64", "COMPLETED", spins, [](int) { return 0; })),
                 "{'productive':2,'unknown':0.5}");
        // Nothing shows why it slowed, so no wait is claimed.
        QCOMPARE(textOf(hoursOfOneJob("train", "COMPLETED", spins, [](int i) { return i < 100 ? 0.6 : 0.3; })),
                 "{'productive':2,'unknown':0.5}");
        QCOMPARE(textOf(hoursOfOneJob("train", "FAILED", spins, [](int) { return 0.5; })), "{'failed':2.5}");
        QCOMPARE(textOf(hoursOfOneJob("train", "FAILED", spins, [](int i) { return i % 70 == 40 ? 0.1 : 0.5; })),
                 "{'failed':1,'productive':1.5}");
    }

    void aMonthsInjectedWasteIsRecoveredFromRollups()
    {
        for (const char *seed : {"1", "2"}) {
            const Sandbox box;
            const QJsonValue history = box.cli("demo", {"--seed", seed})["history"];
            const QJsonValue found = box.cli(
                "capacity", {"--from", history["from"].toString(), "--to", history["to"].toString()})["gpu_hours"];
            const QJsonObject injected = history["gpu_hours"].toObject();
            QCOMPARE(injected.size(), 9);
            for (const QString &name : injected.keys())
                QVERIFY2(std::abs(found[name].toDouble() / injected[name].toDouble() - 1) < 0.02,
                         qPrintable(name + textOf(found) + textOf(injected)));
        }
    }

    void anIncidentsCostIsRecoveredFromSamples()
    {
        for (const auto &[fault, category] : {std::pair("hang", "hung"),
                                              {"heat", "straggler"},
                                              {"cable", "network"},
                                              {"storage", "storage"},
                                              {"workload", "network"}}) {
            const Sandbox box;
            const Run demo = box.cli("demo", {"--gpus", "512", "--fault", fault});
            const QJsonValue entries = box.cli("capacity", {"--category", category})["entries"];
            const double found
                = entries[column(entries, "name").indexOf(demo["slow_job"].toString())]["gpu_hours"][category]
                      .toDouble();
            QVERIFY2(std::abs(found / demo["gpu_hours_lost"].toDouble() - (fault == QString("workload") ? 0 : 1))
                         < 0.02,
                     qPrintable(QString("%1: %2 of %3").arg(fault).arg(found).arg(demo["gpu_hours_lost"].toDouble())));
        }
    }

    void aPublicFaultHistoryGivesItsPublishedTotals()
    {
        NEEDS_SHARED_FILES;
        const auto read = [](const char *name) {
            return QJsonDocument::fromJson(
                readFile(SHARED_DIR "corpus/trace/infinitehbd-fault-" + QString(name) + ".json"));
        };
        QByteArray events = "NodeName|TimeStart|TimeEnd|State|Reason\n";
        QHash<QString, QList<qint64>> open;
        for (const QJsonValue event : read("trace").array()) {
            const QJsonValue type = event["fault_type"];
            const QString node = event["node_id"].toString();
            const QString reason
                = QStringList{type["Level"].toString(), type["Class"].toString(), type["Desc"].toString()}.join(" / ");
            const qint64 time = tenOClock + std::llround(86'400 * event["event_time"].toDouble());
            if (event["event_type"] == "fault_start")
                open[node + reason].append(time);
            else
                events += QString("%1|%2|%3|DOWN|%4\n")
                              .arg(node)
                              .arg(open[node + reason].takeFirst())
                              .arg(time)
                              .arg(reason)
                              .toUtf8();
        }
        Sandbox box;
        QCOMPARE(box.import({events}).status, 0);
        QMap<QString, int> found;
        for (const QJsonValue outage : box.cli("capacity", {"--review"})["outages"].toArray()) {
            for (int depth = 0; depth < 3; ++depth)
                found[outage["reason"].toString().section(" / ", 0, depth)] += outage["count"].toInt();
        }
        QMap<QString, int> published;
        const std::function<void(const QJsonObject &, const QString &)> collect
            = [&](const QJsonObject &totals, const QString &above) {
                  for (const QString &key : totals.keys()) {
                      const QString path = key.endsWith("Total") ? above : above.isEmpty() ? key : above + " / " + key;
                      totals[key].isObject() ? collect(totals[key].toObject(), path)
                                             : void(published[path] = totals[key].toInt());
                  }
              };
        collect(read("statistics").object(), {});
        QCOMPARE(published["Hardware Failure"], 298);
        QCOMPARE(found, published);
    }

    void limitsAreFoundAndTheReviewIsExported()
    {
        const Sandbox box;
        box.cli("demo", {"--gpus", "512"});
        const Run review = box.cli("capacity", {"--review"});
        QCOMPARE(review["repeat_offenders"][0]["node"].toString(), "gpu-041");
        QCOMPARE(review["headroom"][0]["name"].toString(), "C01-06");
        QVERIFY(review["growth_gpus_a_week"].toDouble() > 0);
        QCOMPARE(textOf(review["not_answerable"]), "[]");
        QCOMPARE(
            box.cli("capacity", {"-o", "c.csv", "--charts", "slides", "--price", "2,50 EUR"})["files"].toArray().size(),
            9);
        const QByteArrayList all = readFile(box.path("c.csv")).split('\n').value(1).trimmed().split(',');
        QVERIFY(std::abs(all.last().toDouble() - 2.5 * all.at(all.size() - 2).toDouble()) < 0.01);
        QCOMPARE(box.cli("capacity", {"-o", "c.pdf"}).status, 0);
        QVERIFY_HAS(box.run("pdftotext", {"c.pdf", "-"}).out, "Repeat offenders");
    }
};

FABRICSCOPE_TEST(TestLedger);
#include "test_ledger.moc"
