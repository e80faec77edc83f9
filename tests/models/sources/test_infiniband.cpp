#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

using namespace fabricscope;
using namespace fabricscope::test;

class TestInfiniband : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyTopologyFormatGivesTheSameFabric()
    {
        const TestFabric fabric = TestFabric::twoLeaves();
        for (const QByteArray &topology : {fabric.ibnetdiscover(), fabric.portList(), fabric.iblinkinfo()}) {
            Sandbox box;
            QCOMPARE(box.import({topology, fabric.tables()}).status, 0);
            QCOMPARE_COUNTS(box, "nodes=4 adapters=4 switches=4 links=8");
            QCOMPARE(textOf(box.cli("path", {"n1/mlx5_0", "n4/mlx5_0"})["paths"][0]["ports"]),
                     "['n1/mlx5_0/1','leaf1/1','leaf1/4','spine2/1','spine2/2','leaf2/4','leaf2/2','n4/mlx5_0/1']");
        }
    }

    void severalFormatsOfOneFabricDoNotDoubleIt()
    {
        const TestFabric fabric = TestFabric::twoLeaves();
        Sandbox box;
        box.import({fabric.ibnetdiscover(), fabric.portList(), fabric.iblinkinfo()});
        QCOMPARE_COUNTS(box, "nodes=4 adapters=4 switches=4 links=8");
    }

    void aCutTableIsNotUsed()
    {
        const QByteArray tables = TestFabric::twoLeaves().tables();
        Sandbox box;
        const Run run = box.import({tables.first(tables.lastIndexOf("0x00"))});
        QCOMPARE(run.status, 3);
        QVERIFY_HAS(run.err, "cut short");
        QCOMPARE_COUNTS(box, "forwarding_tables=3");
    }

    void aTableThatContradictsItselfIsNotUsed()
    {
        Sandbox box;
        const Run run = box.import({"Unicast lids [0x0-0x2] of switch Lid 1 guid 0x0002c90300000100 (a):\n0x0002 001 "
                                    "\n0x0002 002 \n2 valid lids dumped\n"});
        QCOMPARE(run.status, 2);
        QVERIFY_HAS(run.err, "file1:3: The table of switch 0x0002c90300000100 gives LID 2 two different ports");
    }

    void aCutTopologyIsPartial()
    {
        const QByteArray topology = TestFabric::twoLeaves().ibnetdiscover();
        Sandbox box;
        const Run run = box.import({topology.first(topology.lastIndexOf("vendid"))});
        QCOMPARE(run.status, 3);
        QVERIFY_HAS(run.err, "cut short");
    }
};

FABRICSCOPE_TEST(TestInfiniband);
#include "test_infiniband.moc"
