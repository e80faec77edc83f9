#include "casefile/caseupdate.h"
#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

#include <QDir>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

Run diffOf(const Sandbox &box, const QStringList &arguments)
{
    return box.run(PROGRAM_DIR "/fabricscope-cli", QStringList{"diff", "--json"} + arguments);
}

Run diffOf(const QByteArray &a, const QByteArray &b, const QStringList &options = {})
{
    const Sandbox box;
    return diffOf(box, QStringList{box.write("a", a), box.write("b", b)} + options);
}

QString changesIn(const Run &run)
{
    QStringList texts;
    for (const QJsonValue change : run["changes"].toArray())
        texts.append(stringsOf(change["path"]).join('/') + ": " + change["before"].toString("-") + " > "
                     + change["after"].toString("-"));
    return run.status > 1 ? run.err : texts.join("; ");
}

void addRow(const char *name, const QByteArray &a, const QByteArray &b, const QString &expected)
{
    QTest::newRow(name) << a << b << expected;
}

void addColumns()
{
    QTest::addColumn<QByteArray>("a");
    QTest::addColumn<QByteArray>("b");
    QTest::addColumn<QString>("expected");
}

const QByteArray port = "hostname s1\ninterface Ethernet1\n   mtu 9214\n   no shutdown\n";

} // namespace

class TestDiff : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void givesTheChanges_data()
    {
        addColumns();
        addRow("terminal debris", port,
               "s1#show running-config\r\n! Time: now\r\nhostname s1 \r\ninterface Ethernet1\r\n --More-- "
               "\b\b\b\b\b\b\b\b\b\b          \b\b\b\b\b\b\b\b\b\b   mtu  9214\r\n\x1b[K   no shutdown\r\nend\r\ns1#",
               "");
        addRow("a title above commands", port, "Saved on Monday\n===============\n\n" + port, "");
        addRow("a title above a block", "system {\n host-name a;\n}\n",
               "Before the change\nsystem {\n host-name a;\n}\n", "");
        addRow("a title above YAML", "- set:\n    a: b\n", "Leaf 1\n- set:\n    a: c\n", ": a b > a c");
        addRow("no and its opposite", port, QByteArray(port).replace("no shut", "shut"),
               "interface Ethernet1: no shutdown > shutdown");
        addRow("numbered entries in any order", "ip access-list a\n 10 permit ip any any\n 20 deny ip any any\n",
               "ip access-list a\n 20 deny ip any any\n 10 permit ip any any\n", "");
        addRow("a banner is one statement", port + "banner motd\nkeep\n! out\nEOF\n",
               port + "banner motd\nkeep\n! away\nEOF\n",
               ": banner motd\nkeep\n! out\nEOF > banner motd\nkeep\n! away\nEOF");
        addRow("nvue ranges", "nv set interface swp1s0-1,swp3-4,7 link mtu 9000\n",
               "- set:\n    interface:\n      swp1s0,swp1s1,swp3,swp4:\n        link: {mtu: 9000}\n      swp7:\n       "
               " link: {mtu: 1500}\n",
               "interface swp7/link: mtu 9000 > mtu 1500");
        addRow("junos policy chains are ordered", "set protocols bgp export [ a b ]\n",
               "protocols {\n bgp { export [ b a ]; } /* swapped */\n}\n",
               "protocols/bgp: export b (position 2) > export b (position 1)");
        addRow("junos deactivation", "set system syslog user x any\ndeactivate system syslog\n",
               "system {\n inactive: syslog { user x { any; } }\n}\n", "");
        addRow("sonic spellings",
               json("{'QUEUE|Ethernet0|3':{'scheduler':'[SCHEDULER|s.1]','n':1},'PORT_QOS_MAP':{'Ethernet0':{'pfc_"
                    "enable':'4,3'}}}"),
               json("{'QUEUE':{'Ethernet0|3':{'n':'1','scheduler':'s.1'}},'PORT_QOS_MAP':{'Ethernet0':{'pfc_enable':'3,"
                    "4'}}}"),
               "");
        addRow("onyx", "## Running database\n   interface ethernet 1/1-1/2 mtu 9216 force\n",
               "## Running database\ninterface ethernet 1/1 mtu 9216 force\ninterface ethernet 1/2 mtu 1500 force\n",
               "interface ethernet 1/2: mtu 9216 force > mtu 1500 force");
        addRow("sysctl", "net.core.rmem_max = 1\nnet.core.rmem_max=2\nfs.file-nr = 1 2\n",
               "# tuned\nnet/core/rmem_max = 4\nfs.file-nr = 3 4\n", ": net.core.rmem_max 2 > net.core.rmem_max 4");
        addRow("nccl", "NCCL_IB_TC=106\nNCCL_DEBUG=WARN\n", "export NCCL_DEBUG=\"WARN\"\n", ": NCCL_IB_TC 106 > -");
        addRow("mlxconfig", "Device #1:\nConfigurations:     Next Boot\n    LINK_TYPE_P1   IB(1)\n",
               "Device #1:\nConfigurations:     Next Boot\n    LINK_TYPE_P1   ETH(2)\n",
               "Device #1: LINK_TYPE_P1 IB(1) > LINK_TYPE_P1 ETH(2)");
        addRow("opensm", "routing_engine ftree\nsm_priority 1\n", "sm_priority 1\nrouting_engine ar_updn\n",
               ": routing_engine ftree > routing_engine ar_updn");
        addRow("interfaces", "auto swp1\niface swp1\n  mtu 9216\n", "auto swp1\niface swp1\nmtu 9000\n",
               "iface swp1: mtu 9216 > mtu 9000");
        addRow("plain lines", "one\nx\ntwo\nx\n", "zero\none\nx\nthree\n", ": - > zero; : two > three; : x > -");
        addRow("a rename is a change", port, QByteArray(port).replace("s1", "s2"), ": hostname s1 > hostname s2");
        addRow("two devices", port + "   ip address 10.0.0.1/31\nntp server 10.9.9.1\n",
               QByteArray(port).replace("s1", "s2")
                   + "   ip address 10.0.0.3/31\n   description up\nntp server 10.9.9.2\n",
               ": ntp server 10.9.9.1 > ntp server 10.9.9.2");
    }

    void givesTheChanges()
    {
        QFETCH(QByteArray, a);
        QFETCH(QByteArray, b);
        QFETCH(QString, expected);
        const Run run = diffOf(a, b);
        QCOMPARE(changesIn(run), expected);
        QCOMPARE(run.status, expected.isEmpty() ? 0 : 1);
    }

    void refusesWhatIsBroken_data()
    {
        addColumns();
        addRow("open block", "system {\n host-name a;\n}\n", "system {\n host-name a;\n",
               "b:3: It ends inside a Junos block");
        addRow("json", json("{'PORT':{}}"), json("{'PORT':{'Ethernet0':{}"), "may be cut short");
        addRow("yaml", "- set:\n    a: b\n", "- set:\n    a: [b\n", "not valid YAML");
        addRow("no end", port, "! Command: show running-config\n" + port, "cut short");
        addRow("no end, below a title", port, "Saved on Monday\n! Command: show running-config\n" + port, "cut short");
        addRow("half a word", port + "interface Ethernet2\n", port + "interf", "cut short");
        addRow("range", "nv set a b\n", "nv set interface swp1-99999999\n", "the limit");
        addRow("binary", port, QByteArray("a\0b", 3), "binary");
    }

    void refusesWhatIsBroken()
    {
        QFETCH(QByteArray, a);
        QFETCH(QByteArray, b);
        QFETCH(QString, expected);
        const Run run = diffOf(a, b);
        QVERIFY(run.status > 1);
        QVERIFY_HAS(run.err, expected);
    }

    void aChangedSecretShowsAsChangedAndNeverAsItself_data()
    {
        QTest::addColumn<QString>("text");
        for (const QByteArray &text :
             QByteArrayList{"hostname a\nusername admin role x secret sha512 $6$salt$%1\n",
                            "hostname a\nsnmp-server community %1 ro\n",
                            "hostname a\nsnmp-server host 10.1.1.1 traps version 2c %1\n",
                            "hostname a\nsnmp-server user u grp auth md5 0x%1 priv aes-128 0x%1 localizedkey\n",
                            "hostname a\ntacacs-server host 10.1.1.1 vrf m key 7 %1\n",
                            "hostname a\nntp authentication-key 1 md5 7 %1\n",
                            "router bgp 1\n neighbor 10.0.0.1 password 7 %1\n",
                            "interface Ethernet1\n ip ospf message-digest-key 1 md5 7 %1\n",
                            "hostname a\nkey chain k\n key 1\n  key-string %1\n",
                            "hostname a\nrouter isis 1\n authentication key 7 %1\n",
                            "interface Ethernet1\n bfd authentication keyed-sha1 key-id 1 hex-key %1\n",
                            "interface Ethernet1\n ip pim hello-authentication ah-md5 3 %1\n",
                            "interface Ethernet1\n ospfv3 authentication ipsec spi 256 sha1 7 %1\n",
                            "interface Vlan1\n standby 1 authentication %1\n",
                            "router bgp 1\n\u00a0\u00a0password\u00a0%1\n",
                            "router bgp 1\n\x1b[Kpassword %1\n",
                            "frr version 8\nenable password %1\n",
                            "system {\n root-authentication { encrypted-password \"%1\"; }\n}\n",
                            "snmp {\n community %1 { authorization read-only; }\n}\n",
                            "set snmp community \"%1 two\" authorization read-only\n",
                            "set protocols bgp authentication-key \"$9$%1\"\n",
                            "nv set system snmp-server readonly-community %1 access any\n",
                            "nv set vrf default router bgp neighbor swp1 password '%1'\n",
                            "- set:\n    system:\n      snmp-server:\n        readonly-community:\n          %1: {}\n",
                            "- set:\n    system:\n      aaa:\n        secret: %1\n",
                            json("{'SNMP_COMMUNITY':{'%1':{'TYPE':'RO'}}}"),
                            json("{'SNMP_COMMUNITY|%1':{'TYPE':'RO'}}"),
                            json("{'TACPLUS':{'global':{'passkey':'%1'}}}"),
                            json("{'NTP_KEY':{'1':{'value':'%1'}}}"),
                            json("{'MACSEC_PROFILE':{'p':{'primary_cak':'%1'}}}"),
                            "sm_priority 1\nsm_key 0x%1\n",
                            "hostname a\n-----BEGIN PRIVATE KEY-----\n%1\n-----END PRIVATE KEY-----\n"})
            QTest::newRow(text.simplified().constData()) << QString(text);
    }

    void aChangedSecretShowsAsChangedAndNeverAsItself()
    {
        QFETCH(QString, text);
        const QByteArray a = text.arg("Hunter2").toUtf8();
        const QByteArray b = text.arg("Hunter3").toUtf8();
        const Run changed = diffOf(a, b);
        QCOMPARE(changed.status, 1);
        Sandbox box;
        QCOMPARE(box.import({a}, {"--host", "s", "--as", "golden"}).status, 0);
        box.import({b}, {"--host", "s"});
        QCOMPARE(diffOf(box, {"--case", box.casePath(), "s@golden", "s"}).status, 1);
        QString shown = changed.out + diffOf(a, b, {"--plan"}).out + box.cli("drift").out;
        for (const auto revision = openRevision(box.casePath()); const Batch &batch : revision->batches())
            shown += QString::fromStdString(revision->original(batch.id));
        QVERIFY2(!shown.contains("unter"), qPrintable(shown));
    }

    void aPlanLeavesASecretToBeSetByHand()
    {
        const QString plan
            = diffOf(port, port + "snmp-server community abc ro\n", {"--plan"})["plans"][0]["apply"].toString();
        QVERIFY2(plan.startsWith("! Set by hand"), qPrintable(plan));
    }

    void textInAnNvuePlanStaysText()
    {
        QCOMPARE(diffOf("nv set interface swp1\n", "nv set interface swp1 description \"it's $(reboot)\"\n",
                        {"--plan"})["plans"][0]["apply"]
                     .toString(),
                 "nv set interface swp1 description 'it'\\''s $(reboot)'\n");
    }

    void foldersArePairedAndIgnoredChangesCounted()
    {
        const Sandbox box;
        for (const char *folder : {"a", "b"})
            QDir(box.path()).mkpath(folder + QString("/s2"));
        box.write("a/s1.cfg", port);
        box.write("b/s1.conf", port + "   description new\n   speed 100g\n");
        box.write("a/s2/frr.conf", "router bgp 1\n");
        box.write("b/s2/frr.conf", "router bgp 2\n");
        box.write("b/s3.cfg", port);
        const Run run = diffOf(box, {"a", "--ignore", "description", "b"});
        QCOMPARE(column(run["changes"], "device"), QStringList({"s2", "s1", "s3"}));
        QCOMPARE(run["ignored"].toInt(), 1);
        QVERIFY_HAS(diffOf(box, {"a", "b", "--ignore", "("}).err, "not a regular expression");
    }

    void theCorpusPairsGiveWhatTheyShould()
    {
        NEEDS_SHARED_FILES;
        const Sandbox box;
        const auto of = [&box](const char *a, const char *b) {
            return diffOf(box, {SHARED_DIR "corpus/" + QString(a), SHARED_DIR "corpus/" + QString(b)});
        };
        QCOMPARE(changesIn(of("config-pairs/netutils-eos-base.txt", "config-pairs/netutils-eos-intended.txt")),
                 "interface Ethernet3: ip address 10.11.11.18/30 > ip address 10.11.11.19/30");
        QCOMPARE(changesIn(of("config-pairs/napalm-junos-initial.conf", "config-pairs/napalm-junos-new_good.conf")),
                 "interfaces/ge-0/0/1/unit 0: - > family inet address 192.168.77.11/24");
        QCOMPARE(of("config-pairs/hierconfig-eos-running.conf", "config-pairs/hierconfig-eos-generated.conf")["changes"]
                     .toArray()
                     .size(),
                 16);
        QCOMPARE(
            of("config-pairs/hierconfig-nxos-running.conf", "config-pairs/hierconfig-nxos-generated.conf")["changes"]
                .toArray()
                .size(),
            14);
        QCOMPARE(of("config-pairs/hierconfig-running-config-junos.conf",
                    "config-pairs/hierconfig-running-config-flat-junos.conf")
                     .status,
                 0);
        QCOMPARE(of("sonic-config-db/sonic-qos-refs-3_0_1.json", "sonic-config-db/sonic-qos-refs-3_0_3.json")["changes"]
                     .toArray()
                     .size(),
                 3);
        QCOMPARE(
            column(of("config-nvue/bcmair-leaf-01-startup.yaml", "config-nvue/bcmair-leaf-02-startup.yaml")["changes"],
                   "after"),
            QStringList{
                "route-import from-vrf enable on\nroute-import from-vrf list EXIT\nroute-import from-vrf list OOB"});
        QCOMPARE(of("config-eos/batfish-leaf2a.cfg", "config-eos/batfish-leaf2b.cfg").status, 0);
        for (const QString &folder :
             QDir(SHARED_DIR "corpus").entryList({"config-[efjno]*", "sonic*", "lldp*", "ones*", "*-dot", "ufm-ndt*"}))
            QCOMPARE(box.cli("import", {SHARED_DIR "corpus/" + folder}).status, 0);
    }
};

FABRICSCOPE_TEST(TestDiff);
#include "test_diff.moc"
