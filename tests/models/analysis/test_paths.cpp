#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

/// "routed leaf1/4 spine2/2 leaf2/2" for each path: the ports that it leaves switches by.
QStringList pathsIn(const Run &run)
{
    QStringList paths;
    for (const QJsonValue path : run["paths"].toArray()) {
        QStringList words{path["certainty"].toString()};
        const QStringList ports = stringsOf(path["ports"]);
        for (qsizetype i = 2; i < ports.size(); i += 2)
            words.append(ports[i]);
        paths.append(words.join(' '));
    }
    return paths;
}

QStringList bothWays()
{
    return {"possible leaf1/3 spine1/2 leaf2/2", "possible leaf1/4 spine2/2 leaf2/2"};
}

Run trace(const TestFabric &fabric, const QByteArrayList &more = {})
{
    Sandbox box;
    box.import(QByteArrayList{fabric.ibnetdiscover(), fabric.tables()} + more);
    return box.cli("path", {"n1/mlx5_0", "n4/mlx5_0"});
}

} // namespace

class TestPaths : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void followsTheTablesAndSaysThatTheModeIsUnknown()
    {
        const Run run = trace(TestFabric::twoLeaves());
        QCOMPARE(pathsIn(run), QStringList{"routed leaf1/4 spine2/2 leaf2/2"});
        QCOMPARE(run["routing"]["mode"], "unknown");
    }

    void withoutTablesEveryShortestPathIsPossible()
    {
        TestFabric fabric = TestFabric::twoLeaves();
        fabric.routes.clear();
        QCOMPARE(pathsIn(trace(fabric)), bothWays());
    }

    void underAdaptiveRoutingTheTablesClearNoLink()
    {
        QCOMPARE(pathsIn(trace(TestFabric::twoLeaves(), {"routing_engine ar_updn\n"})), bothWays());
        QCOMPARE(pathsIn(trace(TestFabric::twoLeaves(),
                               {"routing_engine ftree\n", "fabricscope_site: 1\nrouting: adaptive\n"})),
                 bothWays());
    }

    void aMissingTableIsAFinding()
    {
        TestFabric fabric = TestFabric::twoLeaves();
        fabric.routes.remove("spine2");
        const Run run = trace(fabric);
        QCOMPARE(pathsIn(run), QStringList{bothWays()[1]});
        QCOMPARE(column(run["findings"], "kind") + column(run["findings"], "components"),
                 QStringList({"missing_table", "['spine2']"}));
    }

    void aBrokenRouteIsAFinding_data()
    {
        QTest::addColumn<QByteArray>("device");
        QTest::addColumn<int>("port");
        QTest::addColumn<QString>("kind");
        QTest::newRow("back where it came from") << QByteArray("spine2") << 1 << "loop";
        QTest::newRow("no entry") << QByteArray("spine2") << 255 << "black_hole";
        QTest::newRow("no cable") << QByteArray("spine2") << 9 << "black_hole";
        QTest::newRow("another host") << QByteArray("leaf2") << 1 << "misdelivery";
    }

    void aBrokenRouteIsAFinding()
    {
        QFETCH(QByteArray, device);
        QFETCH(int, port);
        QFETCH(QString, kind);
        TestFabric fabric = TestFabric::twoLeaves();
        fabric.routes[device]["n4 mlx5_0"] = port;
        Sandbox box;
        box.import({fabric.ibnetdiscover(), fabric.tables(), runningJobs({"1|a|n[1-2,4]|24"})});
        const Run run = box.cli("path", {"n1/mlx5_0", "n4/mlx5_0"});
        QCOMPARE(pathsIn(run), QStringList());
        QCOMPARE(column(run["findings"], "kind"), QStringList{kind});
        QCOMPARE(column(box.cli("job", {"1"})["findings"], "kind"), QStringList{kind});
    }

    void separateFabricsHaveNoPathBetweenThem()
    {
        TestFabric fabric = TestFabric::twoLeaves();
        fabric.unplug("leaf2", 3);
        fabric.unplug("leaf2", 4);
        QCOMPARE(column(trace(fabric)["findings"], "kind"), QStringList{"disconnected"});
    }

    void answersForTheMomentAsked()
    {
        TestFabric fabric = TestFabric::twoLeaves();
        Sandbox box;
        box.import({fabric.ibnetdiscover("Mon Dec 14 09:00:00 2026"), fabric.tables()},
                   {"--at", "2026-12-14T09:00:00Z"});
        fabric.unplug("leaf1", 4);
        fabric.routes["leaf1"]["n4 mlx5_0"] = 3;
        box.import({fabric.ibnetdiscover("Mon Dec 14 11:00:00 2026"), fabric.tables()},
                   {"--at", "2026-12-14T11:00:00Z"});
        const auto at
            = [&](const QString &clock) { return box.cli("path", {"n1", "n4", "--at", "2026-12-14T" + clock}); };
        QCOMPARE(pathsIn(at("10:59")), QStringList{"routed leaf1/4 spine2/2 leaf2/2"});
        QCOMPARE(pathsIn(at("11:00")), QStringList{"routed leaf1/3 spine1/2 leaf2/2"});
        QCOMPARE(pathsIn(at("08:00")), pathsIn(at("10:59")));
        QCOMPARE(column(at("08:00")["findings"], "kind"), QStringList(2, "later_evidence"));
        QCOMPARE_COUNTS(box, "links=7");
    }

    void answersAFileOfPairs()
    {
        Sandbox box;
        box.import({TestFabric::twoLeaves().ibnetdiscover()});
        QCOMPARE(box.cli("path", {"--pairs", box.write("pairs", "n1 n2\r\n\r\n# a remark\r\nn1/mlx5_0\tn3/mlx5_0/1")})
                     .json()
                     .toArray()
                     .size(),
                 2);
        QVERIFY_HAS(box.cli("path", {"--pairs", box.write("pairs", "n1 n2\nn1 leaf1\n")}).err,
                    "pairs:2: leaf1 is a switch");
    }
};

FABRICSCOPE_TEST(TestPaths);
#include "test_paths.moc"
