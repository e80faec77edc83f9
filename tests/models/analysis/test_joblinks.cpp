#include "analysis/jobpath.h"
#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"
#include "workspace/cases.h"

#include <random>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

QStringList lowerEnds(const Run &job)
{
    QStringList ends;
    for (const QJsonValue link : job["links"].toArray())
        ends.append(link["ends"][0].toString());
    return ends;
}

/// Each node's mlx5_0 is on rail0 and its mlx5_1 on rail1, with a spine above. n3 lacks its mlx5_0.
TestFabric twoRails()
{
    TestFabric fabric;
    for (int rail = 0; rail < 2; ++rail) {
        const QByteArray leaf = "rail" + QByteArray::number(rail);
        fabric.cable(leaf, 9, "spine", rail + 1);
        for (int node = 1; node <= 2 + rail; ++node)
            fabric.cable(leaf, node, 'n' + QByteArray::number(node) + " mlx5_" + QByteArray::number(rail), 1);
    }
    return fabric;
}

/// Leaves with two hosts each, cabled at random to spines and to each other, with tables that may be wrong or missing.
TestFabric irregularFabric(std::mt19937 &random)
{
    TestFabric fabric;
    const auto switchName = [](unsigned number) { return "sw" + QByteArray::number(number); };
    QMap<QByteArray, int> portsUsed;
    for (unsigned node = 0; node < 8; ++node)
        fabric.cable(switchName(node / 2), ++portsUsed[switchName(node / 2)],
                     'n' + QByteArray::number(node) + " mlx5_0", 1);
    for (unsigned cable = 1; cable < 13; ++cable) {
        const QByteArray a = switchName(cable < 7 ? cable : 1 + static_cast<unsigned>(random() % 6));
        const QByteArray b = switchName(static_cast<unsigned>(random() % a.sliced(2).toUInt()));
        fabric.cable(a, ++portsUsed[a], b, ++portsUsed[b]);
    }
    for (const auto &[name, count] : portsUsed.asKeyValueRange()) {
        for (int node = random() % 4 == 0 ? 8 : 0; node < 8; ++node)
            fabric.routes[name]['n' + QByteArray::number(node) + " mlx5_0"]
                = name == switchName(node / 2) ? node % 2 + 1 : 1 + static_cast<int>(random() % count);
    }
    return fabric;
}

/// Kinds of switch, joined at random, each with several twins; then a few cables more. The first eight have a host.
TestFabric fabricOfTwins(std::mt19937 &random)
{
    TestFabric fabric;
    QMap<QByteArray, int> portsUsed;
    const auto cable = [&](std::size_t a, std::size_t b) {
        const QByteArray first = "sw" + QByteArray::number(a);
        const QByteArray second = "sw" + QByteArray::number(b);
        const int port = ++portsUsed[first];
        fabric.cable(first, port, second, ++portsUsed[second]);
    };
    std::array<std::vector<std::size_t>, 6> kinds;
    constexpr std::size_t count = 14;
    for (std::size_t number = 0; number < count; ++number)
        kinds.at(number < kinds.size() ? number : random() % kinds.size()).push_back(number);
    for (std::size_t join = 1; join < 8; ++join) {
        const std::size_t upper = join < kinds.size() ? join : 1 + random() % 5;
        for (const std::size_t a : kinds.at(random() % upper)) {
            for (const std::size_t b : kinds.at(upper))
                cable(a, b);
        }
    }
    for (auto extra = random() % 3; extra > 0; --extra)
        cable(random() % count, random() % count);
    for (int node = 0; node < 8; ++node)
        fabric.cable("sw" + QByteArray::number(node), 60, 'n' + QByteArray::number(node) + " mlx5_0", 1);
    return fabric;
}

/// The plain way, with no tables: follows one flow down every cable that leads nearer.
void addShares(Router &router, DeviceId from, DeviceId to, double share, std::map<LinkId, double> &shares)
{
    std::vector<Trunk> nearer;
    std::ranges::copy_if(router.fabric().trunksOf(from), std::back_inserter(nearer), [&](const Trunk &trunk) {
        return router.distancesTo(to)[trunk.to] < router.distancesTo(to)[from];
    });
    for (const Trunk &trunk : nearer) {
        shares[router.fabric().at(trunk.port).link] += share / static_cast<double>(nearer.size());
        addShares(router, trunk.to, to, share / static_cast<double>(nearer.size()), shares);
    }
}

/// The plain way: every pair on its own.
std::map<LinkId, Certainty> linksPairByPair(const Cloud &cloud, const JobPath &job)
{
    const Network &network = cloud.networkAt(job.allocation.moment);
    Router router(cloud.inventory(), network, job.routing.mode);
    std::map<LinkId, Certainty> links;
    for (const AllocatedNode &from : job.allocation.nodes) {
        for (const AllocatedNode &to : job.allocation.nodes) {
            if (from.node == to.node)
                continue;
            const PathAnswer answer = tracePath(router, network.rails.computePortsOf(from.node).front(),
                                                network.rails.computePortsOf(to.node).front());
            for (const UsedLink &used : linksOf(cloud.inventory(), network.fabric, answer))
                links[used.link] = std::min(used.certainty, links.emplace(used.link, used.certainty).first->second);
        }
    }
    return links;
}

QByteArray uplinkTraffic(const TestFabric &fabric, double byPort3, double byPort4)
{
    QByteArrayList all;
    for (const char *leaf : {"leaf1", "leaf2"}) {
        for (const int port : {3, 4}) {
            all.append(series("infiniband_switch_port_transmit_data_bytes_total",
                              "'guid':'" + fabric.guid(leaf) + "','port':'" + QByteArray::number(port) + "'", 12,
                              [&](int i) { return i * (port == 3 ? byPort3 : byPort4); }));
        }
    }
    return rangeReply(all);
}

} // namespace

class TestJobLinks : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void givesEachLinkItsShareAndItsOtherJobs()
    {
        const TestFabric fabric = TestFabric::twoLeaves();
        Sandbox box;
        box.import({fabric.ibnetdiscover(), fabric.tables(), runningJobs({"1|a|n[1-3]|3", "2|b|n[2,4]|2"})});
        const Run job = box.cli("job", {"1"});
        QCOMPARE(
            lowerEnds(job),
            QStringList({"n1/mlx5_0/1", "n2/mlx5_0/1", "n3/mlx5_0/1", "leaf1/3", "leaf1/4", "leaf2/3", "leaf2/4"}));
        // Of six flows, n1 and n2 to n3 and n3 to n1 go by spine1, and only n3 to n2 by spine2.
        QCOMPARE(job["links"][0]["share"].toDouble(), 4.0 / 6);
        QCOMPARE(job["links"][3]["share"].toDouble(), 3.0 / 6);
        QCOMPARE(job["links"][4]["share"].toDouble(), 1.0 / 6);
        QCOMPARE(column(job["links"], "other_jobs"), QStringList({"[]", "['2']", "[]", "[]", "['2']", "[]", "['2']"}));
        QCOMPARE(column(job["links"], "certainty"), QStringList(7, "routed"));
    }

    void staysOnItsRailsUnlessAsked()
    {
        Sandbox box;
        box.import({twoRails().ibnetdiscover(), runningJobs({"1|a|n[1,3]|4"})});
        QCOMPARE(lowerEnds(box.cli("job", {"1"})), QStringList({"n1/mlx5_1/1", "n3/mlx5_1/1"}));
        QCOMPARE(lowerEnds(box.cli("job", {"1", "--cross-rail"})),
                 QStringList({"n1/mlx5_0/1", "n1/mlx5_1/1", "n3/mlx5_1/1", "rail0/9", "rail1/9"}));
    }

    void aPartNodeJobUsesItsGpusRails()
    {
        Sandbox box;
        box.import({twoRails().ibnetdiscover(),
                    "NodeName=n1 Gres=gpu:4 State=MIXED\n\nNodeName=n2 Gres=gpu:4 State=MIXED\n",
                    "JobId=1 JobName=a\n   JobState=RUNNING StartTime=2026-12-14T09:00:00\n   NodeList=n[1-2]\n     "
                    "Nodes=n[1-2] CPU_IDs=0 GRES=gpu:2(IDX:2-3)\n"});
        QCOMPARE(lowerEnds(box.cli("job", {"1"})), QStringList({"n1/mlx5_1/1", "n2/mlx5_1/1"}));
        QVERIFY_HAS(box.cliText("series", {"n1/gpu3"}).out,
                    "Adapter    n1/mlx5_1\nLeaf port  rail1/1\nRail       1\n(inferred");
    }

    void leavesTheStorageFabricOut()
    {
        TestFabric fabric = twoRails();
        fabric.cable("storage", 1, "n1 mlx5_7", 1);
        fabric.cable("storage", 2, "n2 mlx5_7", 1);
        Sandbox box;
        box.import({fabric.ibnetdiscover(), runningJobs({"1|a|n[1-2]|4"})});
        QCOMPARE(lowerEnds(box.cli("job", {"1"})),
                 QStringList({"n1/mlx5_0/1", "n1/mlx5_1/1", "n2/mlx5_0/1", "n2/mlx5_1/1"}));
    }

    void learnsTheRoutingModeFromTheCounters()
    {
        const TestFabric fabric = TestFabric::twoLeaves();
        for (const auto &[byPort4, expected] :
             {std::pair(0.0, "static 4 routed"), std::pair(0.98e10, "adaptive 6 possible")}) {
            Sandbox box;
            box.import({fabric.ibnetdiscover(), fabric.tables(), runningJobs({"1|a|n[1,3]|2"}),
                        uplinkTraffic(fabric, 1e10, byPort4)});
            const Run job = box.cli("job", {"1"});
            QCOMPARE(QString("%1 %2 %3")
                         .arg(job["routing"]["mode"].toString())
                         .arg(lowerEnds(job).size())
                         .arg(job["links"][3]["certainty"].toString()),
                     expected);
        }
    }

    void twinSwitchesShareAsEachWouldAlone()
    {
        std::mt19937 random(8);
        for (int turn = 0; turn < 40; ++turn) {
            Sandbox box;
            box.import({fabricOfTwins(random).ibnetdiscover(), runningJobs({"1|a|n[0-7]|8"})});
            const auto cloud = openCloud(box.casePath());
            const JobPath job = findJobPath(*cloud, {.id = "1"});
            const Network &network = cloud->networkAt(job.allocation.moment);
            Router router(cloud->inventory(), network, job.routing.mode);
            const auto leafOf = [&](const AllocatedNode &held) {
                return network.fabric.at(network.rails.computePortsOf(held.node).front()).peerDevice;
            };
            std::map<LinkId, double> expected;
            for (const AllocatedNode &from : job.allocation.nodes) {
                for (const AllocatedNode &to : job.allocation.nodes)
                    addShares(router, leafOf(from), leafOf(to), 1.0 / (8 * 7), expected);
            }
            QCOMPARE(job.links.size(), expected.size() + 8);
            for (const UsedLink &link : std::span(job.links).subspan(8))
                QCOMPARE(link.share, expected.at(link.link));
        }
    }

    void equalsThePathsOfAllItsPairs()
    {
        std::mt19937 random(7);
        for (int turn = 0; turn < 40; ++turn) {
            const TestFabric fabric = irregularFabric(random);
            Sandbox box;
            box.import({fabric.ibnetdiscover(), fabric.tables(), runningJobs({"1|a|n[0-2,4-5,7]|6"})});
            const auto cloud = openCloud(box.casePath());
            for (const RoutingMode mode : {RoutingMode::Static, RoutingMode::Adaptive}) {
                const JobPath job = findJobPath(*cloud, {.id = "1", .routing = mode});
                const auto expected = linksPairByPair(*cloud, job);
                QCOMPARE(job.links.size(), expected.size());
                double atHosts = 0;
                for (const UsedLink &link : job.links) {
                    QVERIFY(link.certainty <= expected.at(link.link));
                    atHosts += cloud->inventory().nodeOf(link.lower) ? link.share : 0;
                }
                if (mode == RoutingMode::Adaptive)
                    QCOMPARE(atHosts, 2.0); // all of it leaves one host and reaches another
            }
        }
    }
};

FABRICSCOPE_TEST(TestJobLinks);
#include "test_joblinks.moc"
