#include "tests/support/sandbox.h"

#include <QDir>

using namespace fabricscope;
using namespace fabricscope::test;

class TestCorpus : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { NEEDS_SHARED_FILES; }

    void importsWithTheRightCounts_data()
    {
        QTest::addColumn<QString>("counts");
        const std::vector<std::pair<const char *, const char *>> files{
            {"corpus/iblinkinfo/unattributed-hdr-full.txt", "switches=1 adapters=21 links=22"},
            {"corpus/ibnetdiscover-ports/hwloc-plafrim.txt", "switches=9 adapters=125 links=201"},
            {"corpus/ibnetdiscover-ports/hwloc-plafrim2-subnet0.txt", "switches=7 adapters=96 links=155"},
            {"corpus/ibnetdiscover-ports/hwloc-plafrim2-subnet1.txt", "switches=1 adapters=23 nodes=2 unmatched=21"},
            {"corpus/ibnetdiscover-ports/ibexp-edr.txt", "switches=3 links=4"},
            {"corpus/ibnetdiscover/jabl-1.topo", "switches=2 adapters=4 links=7 nodes=0"},
            {"corpus/ibnetdiscover/jabl-3.topo", "switches=2 adapters=6 links=10 nodes=5"},
            {"corpus/ibnetdiscover/superbench-full-flag.txt", "switches=8 adapters=10 links=18 skipped=1"},
            {"corpus/ibnetdiscover/topograph-ndr-dgx.txt",
             "switches=40 adapters=542 links=1114 nodes=121 unmatched=72"},
            {"corpus/ibnetdiscover/ufmsdk-small-lab.txt", "switches=2 adapters=12 links=16 nodes=5"},
            {"corpus/ibroute", "forwarding_tables=16"},
            {"corpus/metrics-dcgm/aicr-h100.prom", "gpus=8 series=30"},
            {"corpus/metrics-dcgm/datadog-t4.prom", "gpus=2 series=30"},
            {"corpus/metrics-lustre", "series=975 skipped=0"},
            {"corpus/metrics-node/nodeexporter-e2e.prom", "series=3027 skipped=0"},
            {"corpus/prometheus-api/aicr-dcgm-vector-util.json", "nodes=2 gpus=16 samples=16"},
            {"corpus/prometheus-api/slurmweb-gpus-hour.json", "series=5 samples=600"},
            {"corpus/prometheus-api/slurmweb-unknown-metric.json", "series=0"},
            {"corpus/slurm-json/rivos-sinfo-v0.0.37.json", "nodes=4"},
            {"corpus/slurm-json/rivos-squeue-v0.0.37.json", "jobs=2"},
            {"corpus/slurm-json/sarc-sacct-21.08.json", "jobs=1"},
            {"corpus/slurm-json/sarc-sacct-23.11.json", "jobs=1"},
            {"corpus/slurm-json/slurmweb-rest-v0.0.39-jobs.json", "jobs=30"},
            {"corpus/slurm-json/slurmweb-rest-v0.0.39-nodes.json", "nodes=100"},
            {"corpus/slurm-json/slurmweb-rest-v0.0.40-jobs.json", "jobs=30"},
            {"corpus/slurm-json/slurmweb-rest-v0.0.40-nodes.json", "nodes=4"},
            {"corpus/slurm-json/slurmweb-rest-v0.0.41-slurm-jobs.json", "jobs=14"},
            {"corpus/slurm-json/slurmweb-rest-v0.0.41-slurm-nodes.json", "nodes=100"},
            {"corpus/slurm-json/slurmweb-rest-v0.0.42-slurm-job-gpus-multi-nodes.json", "jobs=1 nodes=2 gpus=12"},
            {"corpus/slurm-json/slurmweb-rest-v0.0.42-slurm-nodes.json", "nodes=6 gpus=12"},
            {"corpus/slurm-json/slurmweb-rest-v0.0.42-slurmdb-job-gpus-multi-nodes.json", "jobs=1 nodes=2"},
            {"corpus/slurm-json/slurmweb-rest-v0.0.43-slurm-job-gpus-multi-nodes.json", "jobs=1 nodes=2 gpus=8"},
            {"corpus/slurm-json/slurmweb-rest-v0.0.43-slurm-job-gpus-pending.json", "jobs=1 nodes=0"},
            {"corpus/slurm-json/slurmweb-rest-v0.0.43-slurm-nodes.json", "nodes=6 gpus=8"},
            {"corpus/slurm-json/slurmweb-rest-v0.0.43-slurmdb-job-gpus-multi-nodes.json", "jobs=1 nodes=2"},
            {"corpus/slurm-json/telegraf-rest-v0.0.38-jobs.json", "jobs=3"},
            {"corpus/slurm-json/telegraf-rest-v0.0.38-reservations.json", "reservations=0"},
            {"corpus/slurm-sacct/gcm-all-fields.txt", "jobs=0 skipped=0"},
            {"corpus/slurm-sacct/gcm-invalid-utf8.txt", "jobs=2"},
            {"corpus/slurm-sacct/gcm-multiline.txt", "jobs=2 skipped=0"},
            {"corpus/slurm-sacct/gcm-running.txt", "jobs=0 skipped=0"},
            {"corpus/slurm-scontrol/gcm-job-array.txt", "jobs=2"},
            {"corpus/slurm-scontrol/gcm-job-multi-node.txt", "jobs=1 nodes=8 gpus=64"},
            {"corpus/slurm-scontrol/gcm-job-no-gpus.txt", "jobs=1 gpus=0"},
            {"corpus/slurm-scontrol/sckyzo-nodes-24.11.txt", "nodes=20 gpus=40"},
            {"corpus/slurm-scontrol/sckyzo-nodes.txt", "nodes=7"},
            {"corpus/slurm-scontrol/sckyzo-reservations.txt", "reservations=1 nodes=102"},
            {"corpus/slurm-squeue-sinfo/gcm-sinfo-all.txt", "nodes=3"},
            {"corpus/slurm-squeue-sinfo/jobplacer-leonardo-sinfo.txt", "nodes=4665"},
            {"corpus/slurm-topology/jobplacer-leonardo-show-topology.txt", "switches=418 nodes=5024"},
            {"corpus/slurm-topology/schedmd-large-tree.conf", "switches=529 nodes=10000"},
            {"corpus/slurm-topology/schedmd-manual-example.yaml", "switches=3 nodes=32"},
            {"corpus/slurm-topology/topograph-block.conf", "nodes=96"},
            {"corpus/slurm-topology/topograph-tree.conf", "switches=19 nodes=96"},
            {"lab/slurm/rest-jobs.json", "jobs=15"},
            {"lab/slurm/restdb-jobs-later.json", "jobs=15"},
            {"lab/slurm/restdb-jobs-noquery.json", "jobs=14"},
            {"lab/slurm/sacct-all-fields.txt", "jobs=15"},
            {"lab/slurm/sacct-default.txt", "jobs=15"},
            {"lab/slurm/scontrol-job-d-oneline.txt", "jobs=15"},
            {"lab/slurm", "jobs=16 nodes=8 gpus=64 switches=3 reservations=1 skipped=0"},
            {"drills/uplink/evidence", "nodes=64 gpus=512 links=1024 jobs=6 series=16704 unmatched=0"},
        };
        for (const auto &[file, counts] : files)
            QTest::newRow(file) << counts;
    }

    void importsWithTheRightCounts()
    {
        QFETCH(QString, counts);
        const Sandbox box;
        box.cli("import", {SHARED_DIR + QString(QTest::currentDataTag())});
        QCOMPARE(box.counts(counts), counts);
    }

    void isRefusedForAReason_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::newRow("corpus/air-topology-json/bcmair-default.json") << "NVIDIA Air";
        QTest::newRow("corpus/alertmanager/karma-0.26-silences.json") << "silences";
        QTest::newRow("corpus/cloud-topology/llnl-ec2-instance-topology.json") << "EC2";
        QTest::newRow("corpus/cloud-topology/topograph-netq-graph.json") << "NetQ";
        QTest::newRow("corpus/config-pairs/napalm-junos-new_good.diff") << "It is a diff";
        QTest::newRow("corpus/ibswinfo/ibexp-unmanaged.txt") << "ibswinfo's output";
        QTest::newRow("corpus/netbox-csv/zerotohero-racks.csv") << "It lists racks";
        QTest::newRow("corpus/ibnetdiscover-ports/ibexp-unquoted-name.txt") << "lists no links";
        QTest::newRow("corpus/ibnetdiscover/topograph-one-ca-no-links.txt") << "lists no links";
        QTest::newRow("corpus/ibroute/hwloc-plafrim2-subnet0-lid60.txt") << "two different ports";
        QTest::newRow("corpus/slurm-gres/ceems-mig.conf") << "Slurm configuration";
        QTest::newRow("corpus/slurm-json/slurmweb-rest-v0.0.43-slurm-job-unfound.json") << "Invalid job id";
        QTest::newRow("corpus/slurm-squeue-sinfo/gcm-squeue.txt") << "no header line";
        QTest::newRow("lab/slurm/rest-error-bad-token.json") << "error reply from Slurm";
    }

    void isRefusedForAReason()
    {
        QFETCH(QString, reason);
        const Run run = Sandbox().cli("import", {SHARED_DIR + QString(QTest::currentDataTag())});
        QCOMPARE(run.status, 2);
        QVERIFY_HAS(run.err, reason);
    }

    void allViewsOfTheSlurmLabAgreeOnItsFacts()
    {
        const Sandbox box;
        box.cli("import", {SHARED_DIR "lab/slurm"});
        QCOMPARE(textOf(box.cli("job", {"6"})["gpus"]), "['gpu003/gpu2','gpu003/gpu3','gpu003/gpu4','gpu003/gpu5']");
        QCOMPARE(textOf(box.cli("job", {"7_3"})["gpus"]), "['gpu004/gpu1']");
        QCOMPARE(textOf(box.cli("job", {"11"})["nodes"]), "['gpu007']");
        const Run firstRun = box.cli("job", {"11", "--at", "2027-01-01T22:13:02Z"});
        QCOMPARE(textOf(firstRun["nodes"]) + firstRun["state"].toString(), "['gpu006']NODE_FAIL");
        QVERIFY(box.cli("job", {"13"})["start"].isNull());
    }

    void routesAProductionFabric()
    {
        const Sandbox box;
        QStringList files{SHARED_DIR "corpus/ibnetdiscover-ports/hwloc-plafrim.txt"};
        for (const QFileInfo &file : QDir(SHARED_DIR "corpus/ibroute").entryInfoList({"hwloc-plafrim-*"}))
            files.append(file.filePath());
        QCOMPARE(box.cli("import", files).status, 0);
        const Run run = box.cli("path", {"fourmi001", "fourmi060"});
        QCOMPARE(column(run["paths"], "certainty"), QStringList{"routed"});
    }
};

FABRICSCOPE_TEST(TestCorpus);
#include "test_corpus.moc"
