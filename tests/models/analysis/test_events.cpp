#include "cloud/names.h"
#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

using namespace fabricscope;
using namespace fabricscope::test;

class TestEvents : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anXidIsAnEventOnlyWhenItChanges()
    {
        Sandbox box;
        box.import(
            {rangeReply({series("DCGM_FI_DEV_XID_ERRORS", "'Hostname':'n1','gpu':'0'", {"31", "31", "79", "79"}),
                         series("DCGM_FI_DEV_XID_ERRORS", "'Hostname':'n1','gpu':'1'", {"48", "48", "48", "48"})})});
        const QJsonValue events = box.cli("events", {"n1"})["events"];
        QCOMPARE(column(events, "text") + column(events, "time"),
                 QStringList({"Xid 79 on n1/gpu0", "2026-12-14T10:01:00Z"}));
    }

    void bothEndsOfALinkAreOneFall()
    {
        const TestFabric fabric = TestFabric::twoLeaves();
        const auto downs = [&](const QByteArray &device, const QByteArray &port) {
            return series("infiniband_switch_port_link_downed_total",
                          "'guid':'" + fabric.guid(device) + "','port':'" + port + '\'', {"2", "2", "3", "3"});
        };
        Sandbox box;
        box.import({fabric.ibnetdiscover(), rangeReply({downs("leaf1", "3"), downs("spine1", "1")})});
        QCOMPARE(column(box.cli("events")["events"], "kind"), QStringList{"link_down"});
    }

    void comparesTwoMoments()
    {
        TestFabric fabric = TestFabric::twoLeaves();
        Sandbox box;
        box.import({fabric.ibnetdiscover(), fabric.tables(),
                    "JobID|State|Start|End|NodeList\n5|COMPLETED|2026-12-14T08:00:00|2026-12-14T10:00:00|n2\n"},
                   {"--at", "2026-12-14T09:00:00Z"});
        fabric.unplug("leaf1", 4);
        fabric.routes["leaf1"]["n4 mlx5_0"] = 3;
        box.import({fabric.ibnetdiscover(), fabric.tables()}, {"--at", "2026-12-14T11:00:00Z"});
        const Run changes = box.cli("changes", {"--from", "2026-12-14T09:30:00Z"});
        QCOMPARE(column(changes["links"], "change") + column(changes["links"], "ends"),
                 QStringList({"removed", "['leaf1/4','spine2/1']"}));
        QCOMPARE(textOf(changes["rerouted"]) + textOf(changes["reallocated"]), "['leaf1']['n2']");
    }

    void aClockOffsetMovesAllOfASourcesTimes()
    {
        Sandbox box;
        box.import({runningJobs({"1|a|n1|8"}), rangeReply({series("node_load1", "'instance':'n1'", {"1", "2"})})});
        QCOMPARE(box.cli("clock", {"1", "--offset", "2h"}).status, 0);
        QCOMPARE(box.cli("clock", {"2", "--offset", "-2.5s"}).status, 0);
        QCOMPARE(box.cli("job", {"1"})["start"], "2026-12-14T11:00:00Z");
        QCOMPARE(textOf(box.cli("series", {"n1", "--raw"})["series"][0]["values"]),
                 "[[1797242397.5,1],[1797242427.5,2]]");
        QVERIFY_HAS(box.cli("clock", {"1", "--offset", "90"}).err, "not a length of time");
    }

    void namesTheCageThatATechnicianLooksFor()
    {
        QCOMPARE(cageLabel("MF0;leaf:MQM9700/U1", 53, 65), "1/27/1");
        QCOMPARE(cageLabel("MF0;leaf:MQM9700/U1", 6, 129), "1/2/1/2");
        QCOMPARE(cageLabel("MF0;leaf:MQM8700/U1", 33, 41), "1/33");
        QCOMPARE(cageLabel("MF0;leaf:MQM8700/U1", 54, 81), "1/27/2");
        QCOMPARE(cageLabel("MF0;leaf:MQM9700/U1", 65, 65) + cageLabel("ISR9024 Voltaire", 3, 24), "");
    }
};

FABRICSCOPE_TEST(TestEvents);
#include "test_events.moc"
