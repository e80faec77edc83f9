#include "tests/support/sandbox.h"

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

Run vtysh(const Sandbox &box, const QStringList &arguments)
{
    const QString lab = qEnvironmentVariable("FRR_LAB");
    return box.run("vtysh", QStringList{"--vty_socket", lab, "--config_dir", lab} + arguments);
}

QByteArray running(const Sandbox &box)
{
    return vtysh(box, {"-c", "show running-config"}).out.toUtf8();
}

/// What FRR objects to.
QString complaintsAbout(const Sandbox &box, const QByteArray &commands)
{
    const Run run = vtysh(box, {"-f", box.write("commands", commands)});
    return run.status == 0 && !(run.out + run.err).contains('%') ? QString() : commands + run.out + run.err;
}

Run planBetween(const Sandbox &box, const QByteArray &from, const QByteArray &to)
{
    return box.run("fabricscope-cli", {"diff", box.write("from", from), box.write("to", to), "--plan", "--json"});
}

const QByteArray design
    = "ip prefix-list LOOP seq 10 permit 10.0.0.0/24 le 32\nip prefix-list LOOP seq 20 deny any\n"
      "route-map OUT permit 10\n match ip address prefix-list LOOP\n set community 65001:1\nexit\nroute-map OUT deny "
      "20\nexit\n"
      "interface swp1\n description to spine1\n ip address 10.1.1.1/31\nexit\nip route 10.50.0.0/16 10.1.1.0\n"
      "router bgp 65001\n bgp router-id 10.0.0.1\n neighbor UP peer-group\n neighbor UP remote-as external\n neighbor "
      "swp1 interface peer-group UP\n"
      " neighbor 10.2.2.2 remote-as 65002\n neighbor 10.2.2.2 description border\n neighbor 10.3.3.3 remote-as 65003\n"
      " address-family ipv4 unicast\n  network 10.0.0.1/32\n  neighbor UP route-map OUT out\n  neighbor 10.2.2.2 "
      "next-hop-self\n  maximum-paths 16\n exit-address-family\nexit\n";

} // namespace

class TestLiveFrr : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        m_blank = running(m_box);
        QCOMPARE(complaintsAbout(m_box, design), "");
        m_designed = running(m_box);
        QVERIFY_HAS(m_designed, "neighbor UP route-map OUT out");
    }

    void aPlanRestoresTheRunningConfigAndCanBeUndone_data()
    {
        QTest::addColumn<QString>("meddling");
        QTest::newRow("values")
            << "interface swp1\n description oops\n no ip address 10.1.1.1/31\n ip address 10.1.1.3/31\nexit\nrouter "
               "bgp 65001\n neighbor 10.3.3.3 remote-as 65033\n address-family ipv4 unicast\n  maximum-paths 2\n";
        QTest::newRow("policy")
            << "ip prefix-list LOOP seq 10 permit 10.9.0.0/24\nip prefix-list LOOP seq 15 permit 10.8.0.0/24\nno "
               "route-map OUT deny 20\nroute-map OUT permit 20\nexit\nroute-map OUT permit 10\n set community "
               "65001:2\n set metric 5\nexit\nno ip route 10.50.0.0/16 10.1.1.0\nip route 10.50.0.0/16 blackhole\n";
        QTest::newRow("neighbours")
            << "router bgp 65001\n no neighbor 10.2.2.2\n neighbor 10.4.4.4 remote-as 65004\n neighbor 10.4.4.4 "
               "shutdown\n neighbor swp2 interface peer-group UP\n no neighbor swp1 interface\n neighbor swp1 "
               "interface remote-as external\n address-family ipv6 unicast\n  neighbor 10.4.4.4 activate\n  "
               "redistribute connected\n";
        QTest::newRow("new sections")
            << "interface swp2\n description spare\n ipv6 nd ra-interval 5\nexit\nroute-map IN permit 5\n set "
               "local-preference 200\nexit\nrouter bgp 65001\n no bgp default ipv4-unicast\n bgp graceful-restart\n "
               "address-family ipv4 unicast\n  neighbor UP route-map IN in\n";
        QTest::newRow("another AS")
            << "no router bgp 65001\nrouter bgp 65999\n neighbor swp1 interface remote-as internal\n";
    }

    void aPlanRestoresTheRunningConfigAndCanBeUndone()
    {
        QFETCH(QString, meddling);
        QCOMPARE(complaintsAbout(m_box, meddling.toUtf8()), "");
        const QByteArray meddled = running(m_box);
        const Run plan = planBetween(m_box, meddled, m_designed);
        QCOMPARE(plan.status, 1);
        for (const auto &[step, target] : {std::pair("apply", m_designed), {"undo", meddled}, {"apply", m_designed}}) {
            QCOMPARE(complaintsAbout(m_box, plan["plans"][0][step].toString().toUtf8()), "");
            QCOMPARE(sortedLines(running(m_box)), sortedLines(target));
            QCOMPARE(planBetween(m_box, running(m_box), target).status, 0);
        }
    }

    void aPlanTakesItBackToBlank()
    {
        QCOMPARE(complaintsAbout(m_box,
                                 planBetween(m_box, running(m_box), m_blank)["plans"][0]["apply"].toString().toUtf8()),
                 "");
        QCOMPARE(running(m_box), m_blank);
    }

private:
    /// FRR lists static routes in the order in which it was given them.
    static QString sortedLines(const QByteArray &text)
    {
        QStringList lines = QString(text).split('\n');
        lines.sort();
        return lines.join('\n');
    }

    Sandbox m_box;
    QByteArray m_blank;
    QByteArray m_designed;
};

FABRICSCOPE_TEST(TestLiveFrr);
#include "test_realfrr.moc"
