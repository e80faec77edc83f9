#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

QByteArray nodesWithFourGpus()
{
    return "NodeName=n1 Gres=gpu:h100:4 State=MIXED\n\nNodeName=n2 Gres=gpu:h100:4 State=MIXED\n";
}

} // namespace

class TestSlurm : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsSacctWithAnyColumns_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("parsable") << QByteArray("NodeList|Account|JobID|\nn[1-2]|vision|7|\nn1|vision|7.batch|\n");
        QTest::newRow("fixed width") << QByteArray(
            "JobID           Account   NodeList \n------------ ---------- ---------- \n7                vision     "
            "n[1-2] \n7.0              vision         n1 \n");
        QTest::newRow("spreadsheet") << QByteArray("JobID,Account,NodeList\n7,vision,\"n1,n2\"\n");
    }

    void readsSacctWithAnyColumns()
    {
        QFETCH(QByteArray, text);
        Sandbox box;
        QCOMPARE(box.import({text}).status, 0);
        QCOMPARE_COUNTS(box, "jobs=1");
        const Run job = box.cli("job", {"7"});
        QCOMPARE(job["tenant"].toString() + textOf(job["nodes"]), "vision['n1','n2']");
    }

    void saysWhichZoneItAssumed()
    {
        Sandbox box;
        QVERIFY_HAS(box.import({runningJobs({"1|a|n1|8"})}, {"--timezone", "Asia/Tokyo"}).err, "read as Asia/Tokyo");
        QCOMPARE(box.cli("job", {"1"})["start"], "2026-12-14T00:00:00Z");
    }

    void eachRunOfARequeuedJobIsOneJob()
    {
        Sandbox box;
        box.import({"JobID|State|Start|End|NodeList\n5|NODE_FAIL|2026-12-14T08:00:00|2026-12-14T09:00:00|n1\n5|RUNNING|"
                    "2026-12-14T09:05:00|Unknown|n2\n"});
        QCOMPARE_COUNTS(box, "jobs=2");
        QCOMPARE(textOf(box.cli("job", {"5"})["nodes"]), "['n2']");
        QCOMPARE(textOf(box.cli("job", {"5", "--at", "2026-12-14T08:30:00Z"})["nodes"]), "['n1']");
    }

    void anArrayIsAskedByTask()
    {
        Sandbox box;
        box.import({runningJobs({"7_0|a|n1|1", "7_1|a|n2|1"})});
        QCOMPARE(textOf(box.cli("job", {"7_1"})["nodes"]), "['n2']");
        QVERIFY_HAS(box.cli("job", {"7"}).err, "Name one of its tasks: 7_0, 7_1");
    }

    void aHetJobIsItsComponentsTogether()
    {
        const TestFabric fabric = TestFabric::twoLeaves();
        Sandbox box;
        box.import({runningJobs({"9+0|a|n1|8", "9+1|a|n2|8"}), fabric.ibnetdiscover()});
        const Run job = box.cli("job", {"9"});
        QCOMPARE(textOf(job["nodes"]) + textOf(job["gpu_count"]), "['n1','n2']16");
        QCOMPARE(column(job["links"], "other_jobs"), QStringList(2, "[]"));
        QCOMPARE(textOf(box.cli("job", {"9+1"})["nodes"]), "['n2']");
    }

    void inventsNoGpuIndices()
    {
        Sandbox box;
        box.import({nodesWithFourGpus(), runningJobs({"1|a|n1|2", "2|a|n2|4"})});
        QVERIFY(box.cli("job", {"1"})["gpus"].isNull());
        QVERIFY_HAS(box.cliText("job", {"1"}).out, "do not say which of these nodes' GPUs");
        QCOMPARE(textOf(box.cli("job", {"2"})["gpus"]), "['n2/gpu0','n2/gpu1','n2/gpu2','n2/gpu3']");
    }

    void slurmsGpuIndexIsTheDeviceFiles()
    {
        Sandbox box;
        box.import({"JobId=1 JobName=a\n   JobState=RUNNING StartTime=2026-12-14T09:00:00\n   NodeList=n1\n     "
                    "Nodes=n1 CPU_IDs=0 GRES=gpu:1(IDX:0)\n",
                    "DCGM_FI_DEV_GPU_TEMP{Hostname=\"n1\",gpu=\"0\",device=\"nvidia1\"} "
                    "40\nDCGM_FI_DEV_GPU_TEMP{Hostname=\"n1\",gpu=\"1\",device=\"nvidia0\"} 60\n"});
        QCOMPARE(textOf(box.cli("job", {"1"})["gpus"]), "['n1/gpu1']");
    }

    void numbersAreReadAsASpreadsheetWritesThem()
    {
        const QByteArray header = "JobID;State;Start;ElapsedRaw;NodeList\n";
        for (const char *row :
             {"1100.0;FAILED;2026-12-14 09:00;3600.0;n1\n", "1,100;FAILED;2026-12-14 09:00;3,600;n1\n",
              "1100;FAILED;2026-12-14 09:00;3.600;n1\n1100.0;FAILED;2026-12-14 09:05;60;n1\n"}) {
            Sandbox box;
            box.import({header + row});
            QCOMPARE_COUNTS(box, "jobs=1");
            QCOMPARE(box.cli("job", {"1100"})["end"], "2026-12-14T10:00:00Z");
        }
        QVERIFY_HAS(Sandbox().import({header + "7;FAILED;2026-12-14 09:00;2.000;n1\n"}).err, "may be 2 or 2000");
    }

    void aListOfNodesFromSlurmConfIsNoNode()
    {
        QVERIFY_HAS(Sandbox().import({"NodeName=n[1-4] Gres=gpu:8 State=UNKNOWN\n"}).err, "Slurm configuration");
    }
};

FABRICSCOPE_TEST(TestSlurm);
#include "test_slurm.moc"
