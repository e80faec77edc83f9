#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

using namespace fabricscope;
using namespace fabricscope::test;

class TestCli : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void filtersJobs_data()
    {
        QTest::addColumn<QStringList>("filter");
        QTest::addColumn<QString>("ids");
        QTest::newRow("largest running first") << QStringList() << "2 1 3";
        QTest::newRow("any word") << QStringList{"SPEECH"} << "2 3";
        QTest::newRow("a tenant that the site names") << QStringList{"kestrel"} << "1";
        QTest::newRow("a node inside a range") << QStringList{"gpu-003"} << "2";
        QTest::newRow("every term") << QStringList{"tenant:speech", "gpus<16"} << "3";
    }

    void filtersJobs()
    {
        QFETCH(QStringList, filter);
        QFETCH(QString, ids);
        Sandbox box;
        box.import({runningJobs({"1|vision|gpu-001|8", "2|speech|gpu-[002-005]|32", "3|speech|gpu-006|1"}),
                    "fabricscope_site: 1\ntenants:\n  Kestrel: {accounts: [vision]}\n"});
        QCOMPARE(column(box.cli("jobs", filter)["jobs"], "id").join(' '), ids);
    }

    void refusesWithACause_data()
    {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QString>("cause");
        QTest::newRow("job") << QStringList{"job", "99"} << "no job 99";
        QTest::newRow("time") << QStringList{"job", "1", "--at", "noon"} << "noon";
        QTest::newRow("zone") << QStringList{"info", "--timezone", "Mars"} << "Mars";
        QTest::newRow("filter") << QStringList{"jobs", "colour:red"} << "no field \"colour\"";
        QTest::newRow("option") << QStringList{"info", "--verbose"} << "--verbose";
        QTest::newRow("no cabling") << QStringList{"path", "n1", "n2"} << "no cabling";
        QTest::newRow("no source") << QStringList{"pull", "--job", "1"} << "Name a source";
        QTest::newRow("a written review of one tenant")
            << QStringList{"capacity", "--tenant", "a", "-o", "a.csv"} << "excludes";
        QTest::newRow("a baseline of no change") << QStringList{"change", "--as-baseline", "after"} << "Give the id";
        QTest::newRow("demo size") << QStringList{"demo", "--gpus", "1000000"} << "16384";
    }

    void refusesWithACause()
    {
        QFETCH(QStringList, words);
        QFETCH(QString, cause);
        Sandbox box;
        box.import({runningJobs({"1|a|n1|8"})});
        const Run run = box.cli(words.front(), words.sliced(1));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QVERIFY_HAS(run.err, cause);
    }

    void readsWhatIsTypedAsItIsMeant()
    {
        Sandbox box;
        box.import({runningJobs({"1|a|gpu-[101-160]|480"})});
        QCOMPARE(box.cli("find", {"gpu-1", "--limit", "010"})["hits"].toArray().size(), 10);
        QCOMPARE(box.cli("find", {"gpu-1", "--limit", "0"})["hits"].toArray().size(), 60);
        QCOMPARE(textOf(box.cli("incident", {"--new", "--title", "Slow", "--scope", "gpu-101, gpu-102"})["scope"]),
                 "['gpu-101','gpu-102']");
        QVERIFY_HAS(box.cli("diagnos").err, "not expected: diagnos");
    }

    void aQuestionCreatesNoCase()
    {
        const Sandbox box;
        QVERIFY_HAS(box.cli("info").err, "no such case");
        box.write("jobs", runningJobs({"1|a|n1|8"}));
        QVERIFY_HAS(box.cli("runbook", {"--host", "n1", "--output", "jobs"}).err, "no such case");
        QVERIFY(!QFileInfo::exists(box.casePath()));
    }

    void aRefusalLeavesTheCaseAsItWas()
    {
        Sandbox box;
        box.import(
            {rangeReply({series("DCGM_FI_DEV_GPU_TEMP", "'Hostname':'n1','gpu':'0'", 40, [](int) { return 60; })})});
        QVERIFY_HAS(box.cli("baseline", {"quiet", "--save", "-o", "nowhere/quiet.json"}).err, "cannot be written");
        QCOMPARE(textOf(box.cli("baseline")["baselines"]), "[]");
        QVERIFY_HAS(box.cli("change", {"--new", "--title", "Fans", "--scope", "n1", "--as-baseline", "after"}).err,
                    "measured well");
        QCOMPARE(textOf(box.cli("change")["changes"]), "[]");
    }

    void theWindowSavesAScreenshot()
    {
        const Sandbox box;
        box.write("jobs", runningJobs({"1|a|n1|8"}));
        QCOMPARE(box.run("fabricscope", {"jobs", "--job", "1", "--screenshot", "shot.png"}).status, 0);
        QCOMPARE(QImage(box.path("shot.png")).size(), QSize(1366, 768));
        QCOMPARE(box.run("fabricscope", {"missing.fscase", "--screenshot", "shot.png"}).status, 2);
        QVERIFY_HAS(box.run("fabricscope", {"--view", "nothing"}).err, "There is no view");
    }
};

FABRICSCOPE_TEST(TestCli);
#include "test_cli.moc"
