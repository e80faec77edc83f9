#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

using namespace fabricscope;
using namespace fabricscope::test;

class TestSearch : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void finds_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("names");
        QTest::newRow("start of a job id") << "7701" << "770109";
        QTest::newRow("tenant") << "BOREAL" << "borealis";
        QTest::newRow("part of a name") << "pine" << "spine1 spine2";
        QTest::newRow("end of a GUID") << "00000100" << "leaf1";
        QTest::newRow("GUID with colons") << "0002:c903:0000:0100" << "leaf1";
        QTest::newRow("part of a UUID") << "aa11-bb" << "n1/gpu3";
        QTest::newRow("serial") << "1654923000001" << "n1/gpu3";
        QTest::newRow("address") << "10.0.0.7" << "n1";
        QTest::newRow("ports of a switch") << "spine1/" << "spine1/1 spine1/2";
        QTest::newRow("host list") << "n[2-3],n9" << "n2 n3";
        QTest::newRow("kernel log") << "Dec 14 10:42:30 n1 kernel: [8812.3] NVRM: Xid (PCI:0000:53:00): 79, pid=4"
                                    << "n1/gpu3 n1";
        QTest::newRow("Slurm log") << "error: JobId=770109 on n2: mlx5_0 timed out." << "n2/mlx5_0 770109 n2";
    }

    void finds()
    {
        QFETCH(QString, text);
        QFETCH(QString, names);
        Sandbox box;
        box.import({TestFabric::twoLeaves().ibnetdiscover(), runningJobs({"770109|borealis|n1|1", "79|b|n2|1"}),
                    "DCGM_FI_DEV_GPU_TEMP{Hostname=\"n1\",instance=\"10.0.0.7:9400\",gpu=\"3\",UUID=\"GPU-aa11-bb22\","
                    "pci_bus_id=\"00000000:53:00.0\",DCGM_FI_DEV_SERIAL=\"1654923000001\"} 40\n"});
        QCOMPARE(column(box.cli("find", {text})["hits"], "name").join(' '), names);
    }
};

FABRICSCOPE_TEST(TestSearch);
#include "test_search.moc"
