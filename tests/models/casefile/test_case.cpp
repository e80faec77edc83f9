#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

#include <QDir>
#include <SQLiteCpp/SQLiteCpp.h>
#include <csignal>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

QByteArray load(const QByteArrayList &values)
{
    return rangeReply({series("node_load1", "'instance':'n1:9100'", values)});
}

QString samplesOfNode(const Sandbox &box)
{
    return textOf(box.cli("series", {"n1", "--raw"})["series"][0]["values"]);
}

} // namespace

class TestCase : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void importingTwiceChangesNothing()
    {
        Sandbox box;
        const QByteArrayList evidence{TestFabric::twoLeaves().ibnetdiscover(), runningJobs({"1|a|n1|8"}),
                                      load({"1", "2"})};
        box.import(evidence);
        QCOMPARE(column(box.import(evidence)["files"], "already_imported"), QStringList(3, "true"));
        QCOMPARE_COUNTS(box, "nodes=4 links=8 jobs=1 series=1 samples=2");
        QCOMPARE(box.cli("evidence")["evidence"].toArray().size(), 3);
    }

    void theOrderOfImportsDoesNotMatter()
    {
        const TestFabric fabric = TestFabric::twoLeaves();
        QByteArrayList evidence{fabric.ibnetdiscover(), fabric.tables(), runningJobs({"1|a|n[1,3]|16"}),
                                load({"1", "2"}), load({"", "5", "3"})};
        QStringList answers;
        for (int turn = 0; turn < 2; ++turn) {
            Sandbox box;
            for (const QByteArray &text : std::as_const(evidence))
                QCOMPARE(box.import({text}).status, 0);
            answers.append(box.cli("job", {"1"}).out + samplesOfNode(box));
            std::ranges::reverse(evidence);
        }
        QVERIFY_HAS(answers[0], "spine1/1");
        QCOMPARE(answers[0], answers[1]);
    }

    void overlappingSamplesCountOnce()
    {
        Sandbox box;
        box.import({load({"1", "2"}), load({"", "2", "3"})});
        QCOMPARE_COUNTS(box, "series=1 samples=3");
        QCOMPARE(samplesOfNode(box), "[[1797242400,1],[1797242430,2],[1797242460,3]]");
    }

    void aWrongImportCanBeRemoved()
    {
        Sandbox box;
        box.import({runningJobs({"1|a|n1|8"}), runningJobs({"2|a|n2|8"})});
        QCOMPARE(box.cli("remove", {"2"}).status, 0);
        QCOMPARE(column(box.cli("jobs")["jobs"], "id"), QStringList{"1"});
        QCOMPARE_COUNTS(box, "nodes=1");
        QVERIFY_HAS(box.cli("remove", {"2"}).err, "no evidence number 2");
    }

    void aClosedCaseIsOnePrivateFile()
    {
        Sandbox box;
        box.import({runningJobs({"1|a|n1|8"})});
        QCOMPARE(QDir(box.path()).entryList({"case*"}), QStringList{"case.fscase"});
        QVERIFY(!QFileInfo(box.casePath()).permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void anInterruptedImportLeavesTheCaseAsItWas_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("cancelled") << SIGINT;
        QTest::newRow("killed") << SIGKILL;
    }

    void anInterruptedImportLeavesTheCaseAsItWas()
    {
        QFETCH(int, signal);
        Sandbox box;
        box.import({runningJobs({"1|a|n1|8"})});
        // The second file is a pipe. Once more has gone into it than it holds, the first file has been read.
        const auto process = box.start(
            "fabricscope-cli", {"import", box.casePath(), box.write("more", runningJobs({"2|a|n2|8"})), "/dev/stdin"});
        process->write(QByteArray("node_load1{instance=\"n3\"} 1\n").repeated(100'000));
        QTRY_COMPARE_WITH_TIMEOUT(process->bytesToWrite(), 0, 60'000);
        QCOMPARE_COUNTS(box, "jobs=1 series=0");
        QVERIFY_HAS(box.import({load({"1"})}).err, "Another import or pull is writing");
        kill(static_cast<pid_t>(process->processId()), signal);
        process->write(QByteArray("# more\n").repeated(1'000'000));
        QVERIFY(process->waitForFinished());
        QCOMPARE_COUNTS(box, "jobs=1 series=0");
        QCOMPARE(box.import({runningJobs({"2|a|n2|8"})}).status, 0);
        QCOMPARE_COUNTS(box, "jobs=2");
    }

    void neverOverwritesAFileThatIsNoCase()
    {
        Sandbox box;
        box.write("case.fscase", "notes of the night shift, long enough to be more than a header\n");
        const Run run = box.import({runningJobs({"1|a|n1|8"})});
        QCOMPARE(run.status, 2);
        QVERIFY_HAS(run.err, "not a Fabricscope case");
        QVERIFY(readFile(box.casePath()).startsWith("notes of"));
    }

    void refusesANewerFormat()
    {
        Sandbox box;
        box.import({runningJobs({"1|a|n1|8"})});
        SQLite::Database(box.casePath().toStdString(), SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 999");
        QVERIFY_HAS(box.cli("info").err, "A newer Fabricscope wrote this case");
    }
};

FABRICSCOPE_TEST(TestCase);
#include "test_case.moc"
