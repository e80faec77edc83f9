#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

qsizetype seriesCount(const Sandbox &box, const QString &component)
{
    return box.cli("series", {component, "--raw"})["series"].toArray().size();
}

TestFabric fabricWithHca()
{
    TestFabric fabric;
    fabric.cable("leaf1", 1, "n1 HCA-3", 1);
    return fabric;
}

constexpr const char *adapterSeries
    = "node_infiniband_link_downed_total{instance=\"n1:9100\",device=\"mlx5_2\",port=\"1\"} 0\n";

} // namespace

class TestIdentity : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyNameOfAThingFindsIt()
    {
        const TestFabric fabric = TestFabric::twoLeaves();
        Sandbox box;
        box.import({fabric.ibnetdiscover(), runningJobs({"1|a|n1|1"}),
                    "DCGM_FI_DEV_GPU_TEMP{Hostname=\"N1.pod.example\",instance=\"10.0.0.7:9400\",gpu=\"3\",UUID=\"GPU-"
                    "aa11\",pci_bus_id=\"00000000:53:00.0\"} 40\n"
                    "node_load1{instance=\"10.0.0.7:9100\"} 1\n"
                    "infiniband_switch_port_symbol_error_total{guid=\"0x2c90300000100\",port=\"3\"} 0\n"});
        QCOMPARE_COUNTS(box, "nodes=4 gpus=1 switches=4 unmatched=0");
        for (const char *name : {"n1", "n1.pod.example", "10.0.0.7"})
            QCOMPARE(seriesCount(box, name), 2);
        for (const char *name :
             {"n1/gpu3", "gpu-AA11", "n1/53:00.0", "leaf1/3", "0x0002c90300000100/3", "0002:c903:0000:0100", "lid:1"})
            QVERIFY2(seriesCount(box, name) == 1, name);
        QVERIFY_HAS(box.cli("series", {"n9"}).err, "no component \"n9\"");
    }

    void hcaNumbersAreNeverGuessed()
    {
        Sandbox box;
        box.import({fabricWithHca().ibnetdiscover(), adapterSeries});
        QCOMPARE(seriesCount(box, "n1/HCA-3"), 0);
        QCOMPARE(column(box.cli("evidence", {"--unmatched"})["unmatched"], "name"), QStringList{"n1/mlx5_2"});
        QCOMPARE_COUNTS(box, "adapters=1");
    }

    void hcaNumbersJoinByGuidOrBySiteFile()
    {
        const QByteArray ibstat = "CA 'mlx5_2'\n\tCA type: MT4129\n\tNumber of ports: 1\n\tNode GUID: "
            + fabricWithHca().guid("n1 HCA-3") + '\n';
        for (const QByteArray &word :
             {ibstat, QByteArray("fabricscope_site: 1\nhosts:\n- adapters: {HCA-3: mlx5_2}\n")}) {
            Sandbox box;
            QCOMPARE(box.import({fabricWithHca().ibnetdiscover(), adapterSeries, word}, {"--host", "n1"}).status, 0);
            QCOMPARE(seriesCount(box, "n1/HCA-3"), 1);
            QCOMPARE_COUNTS(box, "adapters=1 unmatched=0");
        }
    }

    void descriptionsThatNameNoHostMakeNone()
    {
        TestFabric fabric = fabricWithHca();
        fabric.cable("leaf1", 2, "MT4129 ConnectX7   Mellanox Technologies", 1);
        fabric.cable("leaf1", 3, "localhost HCA-1", 1);
        fabric.cable("leaf1", 4, "Mellanox Technologies Aggregation Node", 1);
        Sandbox box;
        box.import({fabric.ibnetdiscover()});
        QCOMPARE_COUNTS(box, "nodes=1 adapters=3 links=4 unmatched=2");
    }

    void anAddressIsUnmatchedUntilTheSiteNamesIt()
    {
        Sandbox box;
        box.import({runningJobs({"1|a|n1|1"}), "node_load1{instance=\"10.0.0.7:9100\"} 1\n"});
        QCOMPARE_COUNTS(box, "nodes=1 unmatched=1");
        box.import({"fabricscope_site: 1\naliases: {10.0.0.7: n1}\n"});
        QCOMPARE(seriesCount(box, "n1"), 1);
    }

    void localhostFallsBackToTheInstance()
    {
        Sandbox box;
        box.import({"DCGM_FI_DEV_GPU_TEMP{hostname=\"localhost\",instance=\"n1:9400\",gpu=\"0\"} "
                    "40\nDCGM_FI_DEV_GPU_TEMP{hostname=\"localhost\",instance=\"n2:9400\",gpu=\"0\"} 40\n"});
        QCOMPARE_COUNTS(box, "nodes=2 gpus=2");
        QCOMPARE(seriesCount(box, "n2/gpu0"), 1);
    }
};

FABRICSCOPE_TEST(TestIdentity);
#include "test_identity.moc"
