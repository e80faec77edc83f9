#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

using namespace fabricscope;
using namespace fabricscope::test;

class TestDemo : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void tellsItsStory()
    {
        const Sandbox box;
        const Run demo = box.cli("demo");
        QCOMPARE_COUNTS(box, "nodes=128 gpus=1024 switches=58 links=2192 jobs=6250 skipped=0 unmatched=0");
        const Run job = box.cli("job", {demo["slow_job"].toString()});
        QCOMPARE(column(job["rising_errors"], "port"), QStringList{demo["culprits"][0].toString()});
        QCOMPARE(job["rising_errors"][0]["since"], demo["onset"]);
        QCOMPARE(textOf(job["findings"]) + job["routing"]["mode"].toString(), "[]static");
        QStringList tenants = column(box.cli("jobs")["jobs"], "tenant");
        tenants.removeDuplicates();
        QCOMPARE(tenants.size(), 4);
    }

    void hasEventsOfEveryKind()
    {
        const Sandbox box;
        box.cli("demo", {"--gpus", "512"});
        QCOMPARE(column(box.cli("events")["events"], "kind"),
                 QStringList({"xid", "config_change", "alert", "errors_rise", "link_down", "capture"}));
    }

    void theSeedDecidesTheFiles()
    {
        const auto files = [](const QString &seed) {
            const Sandbox box;
            box.cli("demo", {"--gpus", "512", "--seed", seed, "--files", "out"});
            return readFile(box.path("out/sacct.txt")) + readFile(box.path("out/metrics.json.zst"));
        };
        const QByteArray first = files("5");
        QVERIFY(first == files("5"));
        QVERIFY(first != files("6"));
    }

    void routesThreeTiersWithoutFaults()
    {
        const Sandbox box;
        const Run demo = box.cli("demo", {"--gpus", "4096", "--no-telemetry"});
        QCOMPARE_COUNTS(box, "switches=354 links=12864");
        QCOMPARE(textOf(box.cli("job", {demo["slow_job"].toString(), "--cross-rail"})["findings"]), "[]");
    }

    void neverMixesWithRealEvidence()
    {
        Sandbox box;
        box.import({runningJobs({"1|a|n1|8"})});
        QVERIFY_HAS(box.cli("demo", {"--no-telemetry"}).err, "holds other evidence");
        QCOMPARE_COUNTS(box, "jobs=1");
    }
};

FABRICSCOPE_TEST(TestDemo);
#include "test_demo.moc"
