#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

using namespace fabricscope;
using namespace fabricscope::test;

class TestPrometheus : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void keepsLabelsAndValuesAsTheyCame()
    {
        Sandbox box;
        box.import({rangeReply({series("node_load1", "\"instance\":\"n1:9100\",\"note\":\"a\\\"b\\\\ é\"",
                                       {"0.1", "1e-320", "NaN", "+Inf", "-0", "18446744073709551615"})})});
        QCOMPARE(box.cli("series", {"n1", "--raw"}).out,
                 "{\"series\":[{\"metric\":{\"__name__\":\"node_load1\",\"instance\":\"n1:9100\",\"note\":\"a\\\"b\\\\ "
                 "é\"},\"values\":[[1797242400,0.1],[1797242430,1e-320],"
                 "[1797242460,\"NaN\"],[1797242490,\"+Inf\"],[1797242520,-0.0],[1797242550,1.8446744073709552e+19]]}]}"
                 "\n");
    }

    void tellsMillisecondsFromOpenMetricsSeconds()
    {
        for (const char *text :
             {"node_load1{instance=\"n1\"} 2 1797242400500\n", "node_load1{instance=\"n1\"} 2 1797242400.5\n# EOF\n"}) {
            Sandbox box;
            box.import({text});
            QCOMPARE(textOf(box.cli("series", {"n1", "--raw"})["series"][0]["values"]), "[[1797242400.5,2]]");
        }
    }

    void aSavedScrapeTakesItsHostAndTimeFromTheUser()
    {
        Sandbox box;
        box.import({"# TYPE node_load1 gauge\nnode_load1 2\n"}, {"--host", "n7", "--at", "2026-12-14T10:00:00Z"});
        QCOMPARE(textOf(box.cli("series", {"n7", "--raw"})["series"]),
                 "[{'metric':{'__name__':'node_load1'},'values':[[1797242400,2]]}]");
    }

    void aPartialReplyIsReportedAsPartial_data()
    {
        const QByteArray whole = rangeReply(
            {series("node_load1", "'instance':'n1'", {"1"}), series("node_load1", "'instance':'n2'", {"1"})});
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("warning") << whole.chopped(1) + json(",'warnings':['store 3 is unavailable']}");
        QTest::newRow("flag") << json("{'isPartial':true,") + whole.sliced(1);
        QTest::newRow("cut short") << whole.chopped(20);
    }

    void aPartialReplyIsReportedAsPartial()
    {
        QFETCH(QByteArray, text);
        Sandbox box;
        const Run run = box.import({text});
        QCOMPARE(run.status, 3);
        QVERIFY_HAS(run.err, "Partial");
        QCOMPARE(box.cli("series", {"n1", "--raw"})["series"].toArray().size(), 1);
    }

    void anErrorReplyIsRefusedWithItsReason()
    {
        Sandbox box;
        const Run run = box.import({json("{'status':'error','errorType':'execution','error':'too many samples'}")});
        QCOMPARE(run.status, 2);
        QVERIFY_HAS(run.err, "too many samples");
    }
};

FABRICSCOPE_TEST(TestPrometheus);
#include "test_prometheus.moc"
