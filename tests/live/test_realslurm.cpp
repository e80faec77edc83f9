#include "tests/support/daemon.h"
#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

constexpr const char *slurmrestd = "http://127.0.0.1:16820";
constexpr int patienceMs = 30'000;

QString shell(const Sandbox &box, const QString &command)
{
    const Run run = box.run("sh", {"-c", command});
    QTest::qVerify(run.status == 0, qPrintable(command), qPrintable(run.err), __FILE__, __LINE__);
    return run.out.trimmed();
}

QString submit(const Sandbox &box, const QString &options)
{
    return shell(box, "sbatch --parsable --output=/dev/null --time=30 " + options + " --wrap 'sleep 900'");
}

QString facts(const Run &job)
{
    return QStringList{job["tenant"].toString(), job["state"].toString(), stringsOf(job["nodes"]).join(','),
                       textOf(job["gpu_count"])}
        .join(' ');
}

} // namespace

class TestLiveSlurm : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        m_requeued = submit(m_box, "--account=speech --nodelist=n4 --gres=gpu:1 --requeue");
        QTRY_COMPARE_WITH_TIMEOUT(shell(m_box, "squeue -h -o %T"), "RUNNING", patienceMs);
        QTest::qWait(1100); // runs are told apart by their start, in whole seconds
        shell(m_box, "scontrol requeue " + m_requeued);
        QTRY_COMPARE_WITH_TIMEOUT(shell(m_box, "squeue -h -o %T"), "PENDING", patienceMs);
        // slurmd kills a run that starts in the second in which it revoked the last one's credential.
        QTest::qWait(2100);
        shell(m_box, "scontrol update StartTime=now JobId=" + m_requeued);

        m_whole = submit(m_box, "--account=vision --nodelist=n1,n3 --nodes=2 --gres=gpu:4");
        m_part = submit(m_box, "--account=speech --nodelist=n2 --gres=gpu:2");
        QTRY_COMPARE_WITH_TIMEOUT(shell(m_box, "squeue -h -t RUNNING | wc -l"), "3", patienceMs);
        m_array = submit(m_box, "--account=vision --nodelist=n2 --gres=gpu:1 --array=0-1");
        m_het = submit(m_box, "--account=vision --nodelist=n4 --gres=gpu:1 : --time=30 --account=vision --nodelist=n2");
        shell(m_box,
              "scontrol create reservation ReservationName=repair StartTime=now+1day Duration=60 Nodes=n4 Users=root "
              "Flags=MAINT,IGNORE_JOBS");
        QTRY_COMPARE_WITH_TIMEOUT(shell(m_box, "sacct -a -X -D -n -o state | grep -c RUNNING || true"), "7",
                                  patienceMs);
        m_box.environment.insert("SLURM_JWT", shell(m_box, "scontrol token").section('=', 1));
    }

    void pullsWhatSlurmKnows()
    {
        const Run pull = m_box.cli("pull", {"--slurm", slurmrestd, "--from", "now-1h", "--to", "now"});
        QVERIFY2(pull.status == 0, qPrintable(pull.err));
        QCOMPARE_COUNTS(m_box, "nodes=4 gpus=16 jobs=8 reservations=1 skipped=0");
        QCOMPARE(facts(m_box.cli("job", {m_whole})), "vision RUNNING n1,n3 8");
        QCOMPARE(textOf(m_box.cli("job", {m_part})["gpus"]), "['n2/gpu0','n2/gpu1']");
        QCOMPARE(textOf(m_box.cli("job", {m_array + "_1"})["gpus"]), "['n2/gpu3']");
        QCOMPARE(stringsOf(m_box.cli("job", {m_het})["nodes"]), QStringList({"n4", "n2"}));
        const Run requeued = m_box.cli("job", {m_requeued});
        QCOMPARE(facts(requeued), "speech RUNNING n4 1");
        QCOMPARE(requeued["runs"].toInt(), 2);
        QCOMPARE(requeued["start"], shell(m_box, "squeue -h -o %SZ -j " + m_requeued));
        QVERIFY(!readFile(m_box.casePath()).contains(m_box.environment.value("SLURM_JWT").toLatin1()));
    }

    void savedOutputAgreesWithThePull()
    {
        const QString before = m_box.cli("jobs").out;
        shell(m_box,
              "mkdir saved; cd saved; sacct -a -D -P -o ALL >sacct; scontrol show job -d >jobs; scontrol show node "
              ">nodes; scontrol show res >reservations");
        const Run import = m_box.cli("import", {"saved"});
        QVERIFY2(import.status == 0, qPrintable(import.err));
        QCOMPARE(m_box.cli("jobs").out, before);
    }

    void itsCommandsGiveWhatItsApiDoes()
    {
        const Sandbox box;
        QCOMPARE(pullFrom(box, "type: slurm-commands").err, "");
        QCOMPARE_COUNTS(box, "nodes=4 gpus=16 jobs=8 reservations=1 skipped=0");
        QCOMPARE(box.cli("job", {m_part})["start"], m_box.cli("job", {m_part})["start"]);
        QCOMPARE(textOf(box.cli("job", {m_part})["gpus"]), "['n2/gpu0','n2/gpu1']");
    }

    void pullsOneJobWithoutAWindow()
    {
        Sandbox box;
        box.environment = m_box.environment;
        box.import({TestFabric::twoLeaves().ibnetdiscover(), TestFabric::twoLeaves().tables()});
        QCOMPARE(box.cli("pull", {"--slurm", slurmrestd, "--job", m_whole}).status, 0);
        QCOMPARE(box.cli("job", {m_whole})["links"].toArray().size(), 4);
        QVERIFY_HAS(box.cli("pull", {"--slurm", slurmrestd, "--job", "9999"}).err, "no job 9999");
    }

    void aBadTokenIsNoEmptyCluster()
    {
        for (const char *token : {"", "not.a.token"}) {
            Sandbox box;
            box.environment.insert("SLURM_JWT", token);
            const Run pull = box.cli("pull", {"--slurm", slurmrestd, "--from", "now-1h", "--to", "now"});
            QCOMPARE(pull.status, 2);
            QVERIFY_HAS(pull.err, "scontrol token");
        }
    }

    void placementAgreesWithWhatSlurmStarts_data()
    {
        QTest::addColumn<QString>("setUp");
        const QString hold = "salloc --no-shell --time=90 ";
        QTest::newRow("a node without CPUs, and maintenance to come") << hold + "-w n1 --gres=gpu:2; " + hold
                + "-w n2 --gres=gpu:1 -c 8; scontrol create res ReservationName=soon StartTime=now+1hour Duration=60 "
                  "Nodes=n4 Users=root Flags=MAINT";
        QTest::newRow("a drain") << hold + "-w n1 --gres=gpu:3; scontrol update NodeName=n3 State=DRAIN Reason=test";
        QTest::newRow("another tenant's reservation") << hold
                + "-w n2,n4 --gres=gpu:1; scontrol create res ReservationName=theirs StartTime=now Duration=600 "
                  "Nodes=n3 Accounts=speech";
    }

    void placementAgreesWithWhatSlurmStarts()
    {
        const QFETCH(QString, setUp);
        shell(m_box,
              "scancel -u root; scontrol update NodeName=n3 State=RESUME; for name in repair soon; do scontrol delete "
              "Reservation=$name; done; true");
        QTRY_COMPARE_WITH_TIMEOUT(shell(m_box, "squeue -h"), "", patienceMs);
        shell(m_box, "set -e; " + setUp);
        const QString before = shell(m_box, "squeue -h -o %i");
        Sandbox box;
        box.environment = m_box.environment;
        QCOMPARE(box.cli("pull", {"--slurm", slurmrestd, "--from", "now-1h", "--to", "now"}).err, "");
        box.import({shell(m_box, "scontrol show topology").toUtf8()});
        const std::vector<std::pair<QString, QString>> requests{
            {"--gpus=1", "--gpus 1"},
            {"--gpus=7", "--gpus 7"},
            {"--gpus=10", "--gpus 10"},
            {"--gpus=11", "--gpus 11"},
            {"--gpus=7 --time=120", "--gpus 7 --duration 2h"},
            {"-N2 --gres=gpu:4", "--gpus 8 --per-node 4"},
            {"-N3 --gres=gpu:2", "--gpus 6 --per-node 2"},
            {"-N3 --gres=gpu:3", "--gpus 9 --per-node 3"},
            {"-N4 --gres=gpu:1", "--gpus 4 --per-node 1"},
            {"-N1 --gres=gpu:h100:4 --exclusive", "--gpus 4 --whole-nodes --type h100"},
            {"-N2 --gres=gpu:1 --exclusive", "--gpus 2 --per-node 1 --whole-nodes"},
            {"-N3 --gres=gpu:4 --exclusive", "--gpus 12 --whole-nodes"},
            {"-N2 --gres=gpu:4 --switches=1@300", "--gpus 8 --per-node 4 --within leaf"},
            {"-N2 --gres=gpu:3 --switches=1@300", "--gpus 6 --per-node 3 --within leaf"}};
        int started = 0;
        for (const auto &[ofSlurm, ours] : requests) {
            const bool starts
                = m_box
                      .run("sh",
                           {"-c",
                            "salloc --no-shell --immediate --job-name=probe --account=vision --time=30 " + ofSlurm})
                      .status
                == 0;
            shell(m_box, "scancel --name=probe");
            QTRY_COMPARE_WITH_TIMEOUT(shell(m_box, "squeue -h -o %i"), before, patienceMs);
            const Run answer
                = box.cli("capacity", (ours.contains("duration") ? ours : ours + " --duration 30m").split(' '));
            QVERIFY2(answer["placeable"] == starts,
                     qPrintable(ofSlurm + ": " + answer["summary"].toString() + answer.err));
            started += starts ? 1 : 0;
        }
        QVERIFY(started >= 3 && started <= 11);
    }

    void aRealPendingJobAndRealEventsAreRead()
    {
        const QString id = submit(m_box, "--account=vision -N2 --gres=gpu:h100:4 --exclusive --switches=1@300");
        QTRY_VERIFY_WITH_TIMEOUT(shell(m_box, "squeue -h -o %r -j " + id) != "None", patienceMs);
        for (const QString &source :
             {QString("type: slurm-commands"), "type: slurm, url: '" + QString(slurmrestd) + '\''}) {
            Sandbox box;
            box.environment = m_box.environment;
            box.write("sources.yaml", ("sources: [{" + source + "}]").toUtf8());
            QCOMPARE(box.cli("prepare", {"--sources", "sources.yaml"}).status, 0);
            box.import({shell(m_box, "scontrol show topology").toUtf8()});
            const Run run = box.cli("capacity", {"--review", "--job", id});
            QVERIFY_HAS(run["request"].toString(), "8 GPUs, h100, 4 on each node, whole nodes");
            // slurmrestd tells of --switches from v0.0.39 on.
            QCOMPARE(run["request"].toString().contains("within one leaf group"), source.endsWith("commands"));
            QCOMPARE(run["placeable"], false);
            QCOMPARE(column(run["outages"], "reason").contains("test"), source.endsWith("commands"));
        }
    }

    void aNodeIsDrainedAndResumedPastEachGuard()
    {
        shell(m_box,
              "scancel --user=root; for r in $(scontrol -o show res | grep -o '^ReservationName=[^ ]*'); do "
              "scontrol delete $r; done; scontrol update NodeName=n[1-4] State=RESUME || true");
        QTRY_COMPARE_WITH_TIMEOUT(shell(m_box, "squeue -h; sinfo -h -o %T -n n1"), "idle", patienceMs);
        Sandbox box;
        box.environment.insert("OPERATOR", shell(m_box, "scontrol token").section('=', 1));
        box.environment.insert("NOBODY", shell(m_box, "scontrol token username=nobody").section('=', 1));
        const auto configure = [&box](const QByteArray &more) {
            box.write("sources.yaml", "sources: [{type: slurm-commands" + more + "}]");
        };
        const auto stateOf = [this](const QString &node) {
            return shell(m_box, "sinfo -h -o %T -n " + node + " | sed -E 's/mixed|allocated/busy/'");
        };
        const QStringList drain{"n1", "--reason", "bad cable; State=DOWN"};
        configure("");
        QVERIFY_HAS(box.approve("drain", drain), "Actions are off");
        configure(", operator: {max_nodes: 1}");
        QVERIFY_HAS(box.approve("drain", drain), "credential of its own");
        configure(", operator: {token_env: NOBODY}");
        QVERIFY_HAS(box.approve("drain", drain), "Invalid user id");
        configure(", operator: {token_env: OPERATOR, max_nodes: 1}");
        QVERIFY_HAS(box.approve("drain", {"n1"}), "needs a reason");
        QVERIFY_HAS(box.approve("drain", {"ALL", "--reason", "x"}), "has a node");

        const QStringList request = drain + QStringList{"--sources", "sources.yaml"};
        const QString stale = box.cli("drain", request)["code"].toString();
        const QString job = submit(m_box, "--account=vision --nodelist=n1 --gres=gpu:1");
        QTRY_COMPARE_WITH_TIMEOUT(shell(m_box, "sacct -n -X -o state -j " + job), "RUNNING", patienceMs);
        QVERIFY_HAS(box.cli("drain", request + QStringList{"--approve", stale}).err, "no longer what would happen");
        QCOMPARE(textOf(box.cli("drain", request)["tenants"]) + stateOf("n1"), "['vision']busy");
        QCOMPARE(box.approve("drain", drain), "verified");
        QCOMPARE(stateOf("n1") + shell(m_box, "squeue -h -o %T -j " + job), "drainingRUNNING");
        QVERIFY_HAS(box.approve("drain", drain), "drained already");
        QVERIFY_HAS(box.approve("drain", {"n2", "--reason", "x"}), "The cap is 1");
        QVERIFY_HAS(box.approve("resume", {"n1", "--checked", "diag"}), "cooldown");
        QCOMPARE(box.approve("undo", {"n1"}), "verified");
        QTRY_COMPARE_WITH_TIMEOUT(stateOf("n1"), "busy", patienceMs); // once it has answered a ping
        QVERIFY_HAS(box.approve("undo", {"n1"}), "last five minutes");

        configure(", operator: {token_env: OPERATOR, cooldown: 0s}");
        QCOMPARE(box.approve("drain", drain), "verified");
        QVERIFY_HAS(box.approve("resume", {"n1"}), "Say which check it passed");
        QCOMPARE(box.approve("resume", {"n1", "--checked", "diag"}), "verified");
        QTRY_COMPARE_WITH_TIMEOUT(stateOf("n1"), "busy", patienceMs); // once it has answered a ping
        QCOMPARE(box.approve("drain", drain), "verified");
        box.import({"DCGM_FI_DEV_ROW_REMAP_FAILURE{Hostname=\"n1\",gpu=\"0\"} 1 "
                    + QByteArray::number(QDateTime::currentMSecsSinceEpoch()) + '\n'});
        QVERIFY_HAS(box.approve("resume", {"n1", "--checked", "diag"}), "fails the recovery check");
        const QStringList results = column(box.cli("audit")["actions"], "result");
        QCOMPARE((QList{results.count("verified"), results.count("refused"), results.count("failed")}),
                 (QList<qsizetype>{5, 8, 1}));
    }

private:
    Sandbox m_box;
    QString m_requeued;
    QString m_whole;
    QString m_part;
    QString m_array;
    QString m_het;
};

FABRICSCOPE_TEST(TestLiveSlurm);
#include "test_realslurm.moc"
