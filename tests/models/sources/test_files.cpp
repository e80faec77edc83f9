#include "casefile/caseupdate.h"
#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

#include <QDir>
#include <QStringEncoder>

using namespace fabricscope;
using namespace fabricscope::test;

class TestFiles : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsFoldersAndArchives_data()
    {
        QTest::addColumn<QString>("recipe");
        QTest::newRow("folder") << "mv in out";
        QTest::newRow("gzip and zstd") << "gzip in/a && zstd -q --rm in/deep/b && mv in out";
        QTest::newRow("tar.gz") << "tar czf out in";
        QTest::newRow("tar.zst") << "tar --zstd -cf out in";
        QTest::newRow("zip with a gzip in it") << "gzip in/a && cmake -E tar cf out --format=zip in";
    }

    void readsFoldersAndArchives()
    {
        QFETCH(QString, recipe);
        const Sandbox box;
        box.write("in/a", TestFabric::twoLeaves().ibnetdiscover());
        box.write("in/deep/b", runningJobs({"1|a|n1|8"}));
        box.write("in/.DS_Store", "clutter");
        QCOMPARE(box.run("sh", {"-c", recipe}).status, 0);
        QCOMPARE(box.cli("import", {"out"}).status, 0);
        QCOMPARE_COUNTS(box, "links=8 jobs=1");
    }

    void readsTextAsPeopleSaveIt()
    {
        const TestFabric fabric = TestFabric::twoLeaves();
        const QByteArrayList clean{fabric.ibnetdiscover(), fabric.tables(), runningJobs({"1|a|n[1,3]|16"}),
                                   "node_load1{instance=\"n1\"} 1\n"};
        const std::array<std::function<QByteArray(QByteArray)>, 4> ways{
            [](QByteArray text) { return text.replace("\n", "\r\n"); },
            [](const QByteArray &text) { return "\xef\xbb\xbf" + text; },
            [](const QByteArray &text) {
                return QByteArray(
                    QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(text)));
            },
            [](const QByteArray &text) { return "\n\n" + text.chopped(1); }};
        for (const auto &save : ways) {
            Sandbox box;
            for (const QByteArray &text : clean)
                QCOMPARE(box.import({save(text)}).status, 0);
            QCOMPARE_COUNTS(box, "links=8 forwarding_tables=4 jobs=1 samples=1");
        }
    }

    void aCutLastLineIsNeverTakenSilently()
    {
        const QByteArray nodes = "NodeName=n1 Arch=x86_64\n   State=IDLE ThreadsPerCore=2\n\nNodeName=n2 Arch=x86_64\n "
                                 "  State=IDLE ThreadsPerCore=2";
        const Run cut = Sandbox().import({nodes.chopped(6)});
        QCOMPARE(cut.status, 3);
        QVERIFY_HAS(cut.err, "middle of a word");
        const Run unsure = Sandbox().import({nodes});
        QCOMPARE(unsure.status, 0);
        QVERIFY_HAS(unsure.out, "last line has no ending");
        QVERIFY(!Sandbox().import({nodes + '\n'}).out.contains("no ending"));
    }

    void aSeriesThatClosesTooEarlyCostsOnlyItself()
    {
        for (const char *values : {"[[1797242400,}", "[[}", "[[1797242400,'1'],[1797242430,}", "[}"}) {
            Sandbox box;
            const Run run
                = box.import({rangeReply({series("node_load1", "'instance':'n1'", {"1"}),
                                          json("{'metric':{'__name__':'up'},'values':" + QByteArray(values))})});
            QCOMPARE(run.status, 3);
            QCOMPARE_COUNTS(box, "samples=1 skipped=1");
        }
    }

    void jobsFromASpreadsheetAreJobs()
    {
        Sandbox box;
        box.import(
            {"Job Id;Account;State;Start;End;Node List\n7;a;COMPLETED;01/12/2026 10:00;14/12/2026 11:00;n[1-2]\n"});
        const Run job = box.cli("job", {"7"});
        QCOMPARE(job["start"].toString() + textOf(job["nodes"]), "2026-12-01T10:00:00Z['n1','n2']");
    }

    void bareCarriageReturnsAreNamed()
    {
        QVERIFY_HAS(Sandbox().import({"NodeName=n1 State=IDLE\rNodeName=n2 State=IDLE\r"}).err, "carriage return");
    }

    void aBadFileFailsAlone()
    {
        Sandbox box;
        const Run run = box.import({"<html><body>Sign in", runningJobs({"1|a|n1|8"}), ""});
        QCOMPARE(run.status, 3);
        QCOMPARE(column(run["files"], "format"), QStringList({"null", "sacct", "null"}));
        QVERIFY_HAS(run.err, "file1: It is a web page");
        QVERIFY_HAS(run.err, "file3: It is empty");
        QCOMPARE_COUNTS(box, "jobs=1");
    }

    void nothingReadableLeavesNoCase()
    {
        const Sandbox box;
        const Run run = box.cli("import", {"missing[1].txt"});
        QCOMPARE(run.status, 2);
        QVERIFY_HAS(run.err, "missing[1].txt: No such file");
        QCOMPARE(QDir(box.path()).entryList(QDir::Files), QStringList());
    }

    void aCutArchiveIsNamed()
    {
        const Sandbox box;
        box.write("a", TestFabric::twoLeaves().ibnetdiscover());
        box.run("sh", {"-c", "gzip a && truncate -s -30 a.gz"});
        const Run run = box.cli("import", {"a.gz"});
        QCOMPARE(run.status, 2);
        QVERIFY_HAS(run.err, "cut short");
    }

    void skippedRecordsAreCountedAndListed()
    {
        Sandbox box;
        const Run run = box.import({runningJobs({"1|a|n1|8", "2|a|n[3-|8", "3|a|n2|8"})});
        QCOMPARE(run.status, 3);
        QCOMPARE(column(run["files"], "records") + column(run["files"], "skipped"), QStringList({"2", "1"}));
        QVERIFY_HAS(run.err, "file1:3");
        QCOMPARE(column(box.cli("evidence", {"--skipped"})["skipped"], "line"), QStringList{"3"});
    }

    void kernelRoutesKeepTheirTableAndFamily()
    {
        Sandbox box;
        box.import(
            {json(
                "[{'dst':'default','dev':'swp1','flags':[]},{'dst':'default','dev':'swp1','flags':[],'pref':'medium'},"
                "{'dst':'10.0.0.0/24','dev':'swp2','table':'red','flags':[]},"
                "{'type':'local','dst':'10.0.0.1','dev':'swp2','table':'local','flags':[]}]")},
            {"--host", "leaf1"});
        QStringList routes;
        for (const auto revision = openRevision(box.casePath());
             const auto &[batch, route] : revision->all<RouteRecord>())
            routes.append((route.vrf + ' ' + route.prefix).trimmed());
        QCOMPARE(routes, QStringList({"0.0.0.0/0", "::/0", "red 10.0.0.0/24"}));
    }

    void whatStandsAroundTheOutputIsLeftOut_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("records");
        const QByteArray vrf
            = json("{'10.0.0.0/24':[{'prefix':'10.0.0.0/"
                   "24','protocol':'bgp','selected':true,'nexthops':[{'fib':true,'interfaceName':'swp1'}]}]}\n");
        QTest::newRow("ibnetdiscover") << TestFabric::twoLeaves().ibnetdiscover() << "8";
        QTest::newRow("topology.yaml") << QByteArray(
            "- topology: t\n  tree:\n    switches:\n      - switch: s1\n        nodes: n[1-2]\n")
                                       << "1";
        QTest::newRow("a JSON array") << json("[{'labels':{'alertname':'Hot'},'startsAt':'2026-12-14T10:00:00Z'}]\n")
                                      << "1";
        QTest::newRow("a document for each VRF") << QByteArray(vrf + vrf) << "2";
    }

    void whatStandsAroundTheOutputIsLeftOut()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, records);
        for (QByteArray framed : QByteArrayList{"[root@n1 ~]# cat it\n" + text + "[root@n1 ~]# ",
                                                "For the ticket\n```\n" + text + "```\n"}) {
            const Run run = Sandbox().import({framed.replace("\n", "\r\n")});
            QCOMPARE(run.status, 0);
            QCOMPARE(column(run["files"], "records"), QStringList{records});
            QVERIFY(!run.out.contains("no ending"));
        }
    }

    void aCutRecordIsReported()
    {
        const QByteArray node = " State=IDLE FreeMem=1\n   CurrentWatts=0\n\n";
        Sandbox box;
        QCOMPARE(box.import({"NodeName=n1" + node + "NodeName=n2" + node.chopped(19)}).status, 3);
        QCOMPARE_COUNTS(box, "nodes=1");
        for (const char *text : {"CA 'mlx5_0'\n\tCA type: MT4129\n\tNode GUID: 0x0002c9",
                                 "RDMA_Write BW Test\n-----\n #bytes #iterations\n 2 1000 7.5 7.4 3.9\n",
                                 "\tGPU0\tNIC0\tCPU Affinity\nGPU0\t X \tPIX\t0-3"}) {
            const Run run = Sandbox().import({text}, {"--host", "n1"});
            QCOMPARE(run.status, 3);
            QVERIFY_HAS(run.err, "middle of a record");
        }
    }

    void aSheetNamesOnlyRealFacilities()
    {
        const QByteArray sheet = "device,rack,feed\nn1,r1,a\nn2,n/a,-\nTotal,,\nn3,r12,b\n";
        QCOMPARE(column(Sandbox().import({sheet})["files"], "records"), QStringList{"2"});
        const Run cut = Sandbox().import({sheet.chopped(4)});
        QCOMPARE(cut.status, 3);
        QCOMPARE(column(cut["files"], "records"), QStringList{"1"});
    }

    void aWorkbookIsNamed()
    {
        const Sandbox box;
        box.write("xl/workbook.xml", "<workbook/>");
        box.run("cmake", {"-E", "tar", "cf", "leases.xlsx", "--format=zip", "xl"});
        QVERIFY_HAS(box.cli("import", {"leases.xlsx"}).err, "Save the sheet as CSV");
    }

    void aConditionWithoutATimeIsKept()
    {
        Sandbox box;
        box.import({json("{'@odata.type':'#Pump','Status':{'Conditions':[{'Message':'Pump stalled'}]}}")},
                   {"--host", "cdu1", "--at", "2026-12-14T10:00:00Z"});
        QVERIFY_HAS(box.cli("events").out, "Pump stalled");
    }
};

FABRICSCOPE_TEST(TestFiles);
#include "test_files.moc"
