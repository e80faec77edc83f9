#include "analysis/fabrictree.h"
#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"
#include "workspace/cases.h"

#include <QDir>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

QByteArray leaf(int number, const QByteArray &more = {})
{
    const QByteArray n = QByteArray::number(number);
    return "nv set system hostname leaf" + n + "\nnv set interface lo ip address 10.0.0." + n
        + "/32\nnv set router bgp autonomous-system 6500" + n + "\nnv set bridge domain br vlan 10" + n
        + "\nnv set interface swp1-2 link mtu 9216\nnv set qos roce mode lossless\n" + more;
}

/// From "swp1 spine1 swp2", a line each.
QByteArray neighbours(const QByteArray &device, const QByteArrayList &lines)
{
    QByteArray text = "admin@" + device + ":~$ lldpctl\n";
    for (const QByteArray &line : lines)
        text += "Interface:    " + line.split(' ')[0] + ", via: LLDP, RID: 1\n  Chassis:\n    SysName:      "
            + line.split(' ')[1] + "\n  Port:\n    PortID:       ifname " + line.split(' ')[2] + '\n';
    return text;
}

QString findings(const Run &run, const char *part)
{
    return run.status == 0 ? column(run[part], "summary").join('\n') : run.err;
}

const QByteArray plan
    = "graph G {\n leaf1:swp1 -- spine1:swp1\n leaf1:swp2 -- spine2:swp1\n leaf1:swp3 -- n1:eth1\n}\n";

} // namespace

class TestDrift : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theOddOnesOutAreGroupedByChangeAndRankedByConsequence()
    {
        Sandbox box;
        box.import({leaf(1), leaf(2, "nv set service ntp mgmt server 10.9.9.9\n"),
                    leaf(3, "nv set interface swp1-2 link mtu 1500\n"), leaf(4),
                    leaf(5, "nv set interface swp2 link mtu 1500\n"), leaf(6).replace("lossless", "lossy"), leaf(7)});
        const Run run = box.cli("drift");
        QCOMPARE(findings(run, "config"),
                 "1 of 7 leaves: leaf6 loses PFC on priority 3 in qos › roce\n2 of 7 leaves: each has “mtu 1500” in "
                 "place of “mtu 9216” on swp1 and swp2\n1 of 7 leaves: leaf2 gains “service ntp mgmt server 10.9.9.9”");
        QCOMPARE(textOf(run["config"][1]["ports"]), "['leaf3/swp1','leaf3/swp2','leaf5/swp2']");
    }

    void aSwitchThatRunsAnExporterKeepsItsPorts()
    {
        Sandbox box;
        box.import({leaf(1), neighbours("leaf1", {"swp1 spine1 swp1"}), "node_load1{instance=\"leaf1:9100\"} 1\n"});
        QCOMPARE(column(box.cli("ports")["ports"], "port"), QStringList{"leaf1/swp1"});
    }

    void theMapKeepsTheSlashInAPortsName()
    {
        Sandbox box;
        box.import({neighbours("leaf1", {"Ethernet3/1 spine1 Ethernet7/1"})});
        const auto cloud = openCloud(box.casePath());
        const FabricTree tree = foldFabric(*cloud, Fold::Pod);
        QCOMPARE(tree.labelOf(tree.find(cloud->inventory().findPort("leaf1", "Ethernet3/1"))), "Ethernet3/1");
    }

    void oneChangeIsOneFindingWhateverItIsSetAgainst()
    {
        Sandbox box;
        box.import({leaf(1)}, {"--as", "intended"});
        box.import({leaf(1)}, {"--at", "2026-12-14T09:00Z"});
        box.import({leaf(1, "nv set interface swp1 link mtu 1500\n")}, {"--at", "2026-12-14T10:00Z"});
        box.import({leaf(1, "nv set interface swp1 link mtu 1500\nnv set system timezone UTC\n"),
                    "fabricscope_site: 1\nignore:\n  - ^system timezone\n"},
                   {"--at", "2026-12-14T11:00Z"});
        box.cli("import", {box.write("startup.yaml", leaf(1))});
        QCOMPARE(box.cli("tag", {"2", "golden"}).status, 0);
        const Run run = box.cli("drift");
        QCOMPARE(run["config"].toArray().size(), 1);
        QCOMPARE(textOf(run["config"][0]["against"]) + run["config"][0]["time"].toString(),
                 "['earlier','intended','golden','saved']2026-12-14T10:00:00Z");
        QCOMPARE(run["ignored"].toInt(), 1);
        QCOMPARE(findings(box.cli("drift", {"--at", "2026-12-14T09:30Z"}), "config"), "");

        const QString id = run["config"][0]["id"].toString();
        QVERIFY_HAS(box.cli("accept", {id, "--until", "1d"}).err, "reason");
        QVERIFY_HAS(box.cli("accept", {id, "--reason", "test", "--until", "2020-01-01"}).err, "passed");
        box.cli("accept", {id, "--reason", "test rig", "--until", "1d"});
        QCOMPARE(box.cli("drift")["config"][0]["accepted_because"].toString(), "test rig");
    }

    void whateverDriftListsCanBeAccepted()
    {
        Sandbox box;
        const QByteArray smaller = "nv set interface swp1 link mtu 1500\n";
        box.import({leaf(1)}, {"--at", "2026-11-01T10:00Z"});
        box.import({leaf(1, smaller)}, {"--at", "2026-11-12T10:00Z"});
        box.import({leaf(1, smaller + "nv set system timezone UTC\n")}, {"--at", "2026-12-13T10:00Z"});
        box.import({leaf(1, smaller + "nv set system timezone CET\n")}, {"--at", "2026-12-14T10:00Z"});
        box.cli("tag", {"1", "golden"});
        // Only the tag shows the first, and the second is gone a day later.
        const QStringList then{"--at", "2026-12-13T12:00Z"};
        const QJsonValue listed = box.cli("drift", then)["config"];
        QCOMPARE(column(listed, "against").join(' '), "['golden'] ['earlier','golden']");
        for (const QString &id : column(listed, "id"))
            QCOMPARE(box.cli("accept", then + QStringList{id, "--reason", "meant", "--until", "1d"}).err, "");
        QCOMPARE(column(box.cli("drift", then)["config"], "accepted_because").join(' '), "meant meant");
    }

    void aPlansNumbersAreReadAsSpreadsheetsWriteThem()
    {
        for (const QByteArray speed : {"400000", "400 000", "4e5", "400000.0", "400.000", "400G"}) {
            Sandbox box;
            box.import({"Switch 36 \"S-0000000000000001\" # \"leaf1\" enhanced port 0 lid 1 lmc 0\n"
                        "[21] \"S-0000000000000002\"[3] # \"spine1\" lid 2 4xHDR\n\n"
                        "Switch 36 \"S-0000000000000002\" # \"spine1\" enhanced port 0 lid 2 lmc 0\n"
                        "[3] \"S-0000000000000001\"[21] # \"leaf1\" lid 1 4xHDR\n",
                        "device;port;peer device;peer port;speed\nleaf1;21.0;spine1;3;" + speed + '\n'});
            QCOMPARE(column(box.cli("drift")["cabling"], "kind"), QStringList{"slow_link"});
        }
    }

    void historyIsReadFromGit()
    {
        const Sandbox box;
        box.write("good", leaf(1));
        box.write("bad", leaf(1).replace("lossless", "lossy"));
        QCOMPARE(box.run("sh",
                         {"-ec",
                          "git init -q w; cd w; h=0; for v in good bad good; do cp ../$v leaf1; git add leaf1; "
                          "h=$((h+1)); GIT_COMMITTER_DATE=2026-12-14T0$h:00:00Z git -c user.name=o -c "
                          "user.email=o@example.net commit -qm $v; done; git clone -q --bare . ../backups.git"})
                     .status,
                 0);
        QCOMPARE(box.cli("import", {"backups.git"}).status, 0);
        QCOMPARE(column(box.cli("configs")["versions"], "time").join(' '),
                 "2026-12-14T01:00:00Z 2026-12-14T02:00:00Z 2026-12-14T03:00:00Z");
        QCOMPARE(box.run(PROGRAM_DIR "/fabricscope-cli",
                         {"diff", "--case", box.casePath(), "leaf1@2026-12-14T02:30Z", "leaf1",
                          "--json"})["changes"][0]["after"]
                     .toString(),
                 "mode lossless");
    }

    void theEndsOfALinkMustAgreeAcrossVendors()
    {
        Sandbox box;
        box.import({leaf(1), neighbours("leaf1", {"swp1 spine1 Ethernet1", "swp2 spine1 Et2"}),
                    "hostname spine1\ninterface Ethernet1\n   mtu 9216\n   priority-flow-control on\n   "
                    "priority-flow-control priority 3 no-drop\ninterface Ethernet2\n   mtu 9000\n   "
                    "priority-flow-control on\n   priority-flow-control priority 4 no-drop\n"});
        const Run run = box.cli("drift");
        QCOMPARE(findings(run, "config"),
                 "spine1/Et2 has PFC priorities 4, where the far end has 3\nspine1/Et2 has MTU 9000, where the far end "
                 "has 9216");
        QVERIFY_HAS(textOf(run["not_checked"]), "ECN and WRED (2 links)");
    }

    void aJobsPathMustAgreeFromEndToEnd()
    {
        Sandbox box;
        box.import({runningJobs({"1|a|n[1-3]|24"}), leaf(1, "nv set interface swp3 link mtu 4200\n"),
                    neighbours("leaf1", {"swp1 n1 eth1", "swp2 n2 eth1", "swp3 n3 eth1"})});
        const Run run = box.cli("drift", {"--job", "1"});
        QCOMPARE(findings(run, "config"), "leaf1/swp3 has MTU 4200, where the rest of the job's path has 9216");
        QCOMPARE(textOf(run["config"][0]["jobs"]), "['1']");
    }

    void cablingIsSetAgainstThePlan_data()
    {
        QTest::addColumn<QByteArrayList>("seen");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *name, const QByteArrayList &seen, const char *expected) {
            QTest::newRow(name) << seen << expected;
        };
        add("as planned", {"swp1 spine1.example.net swp1", "swp2 SPINE2 swp1", "swp3 n1 eth1"}, "");
        add("swapped", {"swp2 spine1 swp1", "swp1 spine2 swp1", "swp3 n1 eth1"}, "swapped leaf1/swp1");
        add("wrong port", {"swp1 spine1 swp9", "swp2 spine2 swp1", "swp3 n1 eth1"}, "miswired leaf1/swp1");
        add("gone", {"swp1 spine1 swp1", "swp3 n1 eth1", "swp4 spine1 swp4"},
            "missing_device spine2, unexpected_link leaf1/swp4");
        add("stranger", {"swp1 spine1 swp1", "swp2 spine2 swp1", "swp3 n1 eth1", "swp9 rogue swp1"},
            "unexpected_device rogue");
    }

    void cablingIsSetAgainstThePlan()
    {
        QFETCH(QByteArrayList, seen);
        QFETCH(QString, expected);
        for (const QByteArray &form :
             {plan,
              QByteArray(
                  "Site plan\n\nSource Device;Source Port;Dest Device;Dest "
                  "Port\r\nleaf1;swp1;spine1;swp1\r\nspine2;swp1;leaf1;swp2\r\n;;;\r\nleaf1;swp3;n1;eth1\r\n")}) {
            Sandbox box;
            QCOMPARE(box.import({form, neighbours("leaf1", seen), runningJobs({"1|a|n1|8"})}).status, 0);
            QStringList found;
            for (const QJsonValue finding : box.cli("drift")["cabling"].toArray())
                found.append(finding["kind"].toString() + ' ' + finding["components"][0].toString());
            QCOMPARE(found.join(", "), expected);
        }
    }

    void aNeighbourThatIsNotListedBackIsStale()
    {
        Sandbox box;
        box.import({neighbours("leaf1", {"swp1 spine1 swp1"})}, {"--at", "2026-12-13"});
        box.import({neighbours("spine1", {"swp2 leaf2 swp1"})}, {"--at", "2026-12-14"});
        QCOMPARE(column(box.cli("drift")["cabling"], "kind"), QStringList{"stale"});
    }

    void infiniBandIsCheckedByPlanAndByRail()
    {
        TestFabric fabric;
        for (int node = 1; node <= 6; ++node) {
            for (const int rail : {0, 1})
                fabric.cable('n' + QByteArray::number(node) + " mlx5_" + QByteArray::number(rail), 1,
                             "rail" + QByteArray::number(node == 2 ? 1 - rail : rail), node);
        }
        fabric.cable("rail0", 9, "rail1", 9);
        Sandbox box;
        box.import({fabric.ibnetdiscover()});
        QCOMPARE(findings(box.cli("drift"), "cabling"),
                 "The cables at n2/mlx5_0/1 and n2/mlx5_1/1 are swapped, so each is on the wrong rail");
        box.import({",#Fields:StartDevice,StartPort,EndDevice,EndPort,Speed\n,rail0,Port 9,rail1,Port "
                    "9,800000\n,rail0,Port 10,rail1,Port 10,\n,=cmd,1,rail1,11,\n"});
        QCOMPARE(column(box.cli("drift", {"--work-list", "work.csv"})["cabling"], "kind"),
                 QStringList({"swapped", "missing_device", "missing_link", "slow_link"}));
        QVERIFY_HAS(readFile(box.path("work.csv")), ",'=cmd/1 ⇄ rail1/11,");
    }

    void sessionsThatTheIntentExpectsMustBeUp()
    {
        Sandbox box;
        box.import({"Connectivity:\n  Spine:\n    - {switchId: 1, switchName: spine1, Links: []}\n    - {switchId: 2, "
                    "switchName: spine2, Links: []}\n  Leaf:\n    - switchId: 1\n      switchName: leaf1\n      "
                    "Links:\n        - link: L1_Ethernet0 | S1_Ethernet0\n        - link: L1_Ethernet4 | "
                    "S2_Ethernet0\n        - link: L1_Ethernet8 |  H1_Ethernet0\n"});
        box.import({json("{'ipv4Unicast':{'routerId':'1','peers':{'Ethernet0':{'hostname':'spine1','remoteAs':1,'state'"
                         ":'Active'}}}}")},
                   {"--host", "leaf1"});
        QCOMPARE(findings(box.cli("drift"), "cabling"),
                 "BGP from leaf1 to spine1 (Ethernet0) is not up: Active\nBGP from leaf1 to spine2 (Ethernet4) is not "
                 "up: no such session");
    }

    void theDemosLostPriorityAndSwappedPairHeadTheList()
    {
        const Sandbox box;
        box.cli("demo", {"--gpus", "512"});
        const Run run = box.cli("drift");
        QCOMPARE(run["config"][0]["summary"].toString(),
                 "1 of 4 leaves: stor-leaf-04 loses PFC on priority 3 on 18 ports");
        QCOMPARE(textOf(run["config"][0]["against"]), "['earlier','fleet','far_end']");
        QVERIFY(!run["config"][0]["jobs"].toArray().isEmpty());
        QCOMPARE(run["cabling"][0]["summary"].toString(),
                 "The cables at stor-leaf-02/Ethernet32 and stor-leaf-02/Ethernet40 are swapped");
        QVERIFY(column(box.cli("events")["events"], "kind").contains("config_change"));
    }
};

FABRICSCOPE_TEST(TestDrift);
#include "test_drift.moc"
