#include "casefile/caseupdate.h"
#include "casefile/salvage.h"
#include "casefile/userdata.h"
#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"
#include "tests/support/testserver.h"
#include "workspace/cases.h"

#include <QElapsedTimer>

#include <SQLiteCpp/SQLiteCpp.h>
#include <random>
#include <unistd.h>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

const QString cliPath = PROGRAM_DIR "/fabricscope-cli";
constexpr int seriesInSet = 40;
constexpr int samplesInSeries = 100;

/// Series that no other set has.
QByteArray loadsOf(int set)
{
    std::mt19937 random(static_cast<unsigned>(set));
    QByteArrayList all;
    for (int node = 0; node < seriesInSet; ++node)
        all.append(series("node_load1",
                          "'instance':'n" + QByteArray::number(node) + "','set':'" + QByteArray::number(set) + "'",
                          samplesInSeries, [&random](int) { return static_cast<double>(random() % 100'000); }));
    return rangeReply(all);
}

/// True if it ended well before the kill. The first run of a kind is left alone, to learn how long one takes.
bool runOrKill(const Sandbox &box, const QStringList &command, qint64 &usualTime, std::mt19937 &random)
{
    const auto process = box.start("fabricscope-cli", command);
    // The first half is spent loading the program.
    const qint64 limit = usualTime == 0 ? std::numeric_limits<qint64>::max()
                                        : usualTime * static_cast<qint64>(50 + random() % 70) / 100;
    QElapsedTimer timer;
    for (timer.start(); process->state() != QProcess::NotRunning && timer.nsecsElapsed() < limit; usleep(100))
        QCoreApplication::processEvents();
    process->kill();
    process->waitForFinished();
    if (process->exitStatus() != QProcess::NormalExit)
        return false;
    if (process->exitCode() != 0)
        qFatal("It failed by itself: %s", process->readAllStandardError().constData());
    usualTime = timer.nsecsElapsed();
    return true;
}

} // namespace

class TestMishaps : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void survivesBeingKilledAtAnyMoment()
    {
        const Sandbox box;
        int turn = 0;
        const TestServer server([&turn](const TestServer::Request &request) -> TestServer::Reply {
            if (request.target.contains("/label/__name__/"))
                return {200, json("{'status':'success','data':['node_load1']}")};
            const bool wantsSamples = request.target.contains("/api/v1/query")
                && !(request.target + request.body).contains("count_over_time");
            return wantsSamples ? TestServer::Reply{200, loadsOf(turn)} : TestServer::Reply{404};
        });
        std::mt19937 random(1);
        std::array<qint64, 3> usualTimes{};
        QStringList notes;
        qsizetype sets = 0;
        for (int kills = 0; kills < 200; ++turn) {
            const QString text = QString("note %1.").arg(turn);
            const std::array<QStringList, 3> commands{
                QStringList{"import", "case.fscase", box.write("more", loadsOf(turn))},
                {"pull", "case.fscase", "--prometheus", server.url() + '/' + QString::number(turn), "--from",
                 QString::number(tenOClock - 60), "--to", QString::number(tenOClock + 3600)},
                {"note", "case.fscase", text}};
            const auto kind = static_cast<std::size_t>(turn) % commands.size();
            const bool isAcknowledged = runOrKill(box, commands.at(kind), usualTimes.at(kind), random);
            kills += isAcknowledged ? 0 : 1;
            if (isAcknowledged && kind == 2)
                notes.append(text);
            const auto cloud = openCloud(box.casePath());
            const qsizetype before = std::exchange(sets, std::ssize(cloud->samples().series()) / seriesInSet);
            QCOMPARE(cloud->samples().countSamples(), sets * seriesInSet * samplesInSeries);
            QVERIFY(sets == before + 1 || (sets == before && (kind == 2 || !isAcknowledged)));
            const QString kept = readUserData(box.casePath()).values().join(' ');
            QVERIFY(std::ranges::all_of(notes, [&kept](const QString &note) { return kept.contains(note); }));
        }
        const Run last = box.cli("import", {"more"});
        QVERIFY2(last.status == 0, qPrintable(last.err));
        QCOMPARE(SQLite::Database(box.casePath().toStdString()).execAndGet("PRAGMA integrity_check").getString(), "ok");
    }

    void aCaseThatIsKilledAsItIsMadeIsWholeOrAbsent()
    {
        std::mt19937 random(2);
        qint64 usualTime = 0;
        for (int turn = 0; turn < 30; ++turn) {
            Sandbox box;
            runOrKill(box, {"import", "case.fscase", box.write("jobs", runningJobs({"1|a|n1|8"}))}, usualTime, random);
            QVERIFY(!QFileInfo::exists(box.casePath()) || box.cli("info").status == 0);
            QCOMPARE(box.cli("import", {"jobs"}).status, 0);
        }
    }

    void aLockThatNobodyHoldsIsTakenOver()
    {
        Sandbox box;
        for (const char *lock : {"", "1\nfabricscope\nanother-machine\n"}) {
            box.write("case.fscase.lock", lock);
            box.write("case.fscase.lock.rmlock", "");
            QCOMPARE(box.import({runningJobs({"1|a|n1|8"})}).status, 0);
        }
    }

    void aDiskThatTakesNoMoreIsNamed()
    {
        Sandbox box;
        box.import({runningJobs({"1|a|n1|8"})});
        QByteArrayList jobs;
        for (int id = 2; id < 30'000; ++id)
            jobs.append(QByteArray::number(id) + "|a|n1|8");
        const Run run = box.run("sh",
                                {"-c", "trap '' XFSZ; ulimit -f 1000; exec \"$0\" import case.fscase \"$1\"", cliPath,
                                 box.write("jobs", runningJobs(jobs))});
        QCOMPARE(run.status, 2);
        QVERIFY_HAS(run.err, "free space");
        QCOMPARE_COUNTS(box, "jobs=1");
    }

    void aCopyOfAnOpenCaseIsWholeAndOpensFromAReadOnlyFolder()
    {
        Sandbox box;
        box.import({runningJobs({"1|a|n1|8"})});
        SQLite::Database window(box.casePath().toStdString(), SQLite::OPEN_READWRITE);
        window.exec("PRAGMA journal_mode = WAL; SELECT * FROM batch");
        box.import({runningJobs({"2|a|n2|8"})});
        box.cli("note", {"Reseat the cable"});
        box.run("sh", {"-c", "mkdir copy && cp case.fscase 'copy/100% #1?.fscase' && chmod a-w copy copy/*"});
        // Without the right by which root writes anywhere.
        const auto inCopy = [&box](const QStringList &words) {
            const QStringList command = QStringList{cliPath, words.front(), "copy/100% #1?.fscase"} + words.mid(1);
            return geteuid() == 0 ? box.run("setpriv", QStringList("--bounding-set=-dac_override") + command)
                                  : box.run("env", command);
        };
        QCOMPARE(inCopy({"info", "--json"})["jobs"].toInt(), 2);
        QVERIFY_HAS(inCopy({"note", "Another"}).err, "permissions");
        QVERIFY_HAS(inCopy({"import", "file1"}).err, "cannot be written to");
        box.run("chmod", {"u+w", "copy"});
        QVERIFY_HAS(readUserData(box.path("copy/100% #1?.fscase")).values().join(' '), "Reseat the cable");
    }

    void aDamagedCaseIsLeftAloneAndItsNotesAreSalvaged_data()
    {
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("size");
        QTest::newRow("its start is zeroed") << 0 << 8192;
        QTest::newRow("its tables are zeroed") << 8 * 4096 << 8 * 4096;
        QTest::newRow("it is cut short") << -4096 << 0;
    }

    void aDamagedCaseIsLeftAloneAndItsNotesAreSalvaged()
    {
        QFETCH(int, from);
        QFETCH(int, size);
        Sandbox box;
        box.import({runningJobs({"1|a|n1|8"})});
        box.cli("incident", {"--new", "--title", "Slow job"});
        for (int i = 0; i < 12; ++i)
            box.cli("note", {QString("Note %1 é ").arg(i).repeated(1 + i * i * 8)});
        box.import({loadsOf(1), loadsOf(2), loadsOf(3)});
        const auto notes = readUserData(box.casePath());
        QByteArray bytes = readFile(box.casePath());
        bytes = from < 0 ? bytes.chopped(-from) : bytes.replace(from, size, QByteArray(size, '\0'));
        box.write("case.fscase", bytes);
        for (const Run &run : {box.cli("info"), box.cli("note", {"More"}), box.import({runningJobs({"2|a|n2|8"})})}) {
            QCOMPARE(run.status, 2);
            QVERIFY_HAS(run.err, "fabricscope-cli salvage");
        }
        const Run salvaged = box.cli("salvage", {"-o", "new.fscase"});
        QCOMPARE(salvaged.status, 0);
        QCOMPARE(salvaged["entries"].toInt(), 12);
        QCOMPARE(readUserData(box.path("new.fscase")), notes);
        QVERIFY(readFile(box.casePath()) == bytes);
        QVERIFY_HAS(box.cli("salvage", {"-o", "new.fscase"}).err, "exists");
    }

    void salvageSaysWhenPagesOfNotesAreGone()
    {
        Sandbox box;
        box.import({runningJobs({"1|a|n1|8"})});
        for (int i = 0; i < 12; ++i)
            box.cli("note", {QString("Note %1 ").arg(i).repeated(80)});
        copyCase(box.casePath(), box.path("compact.fscase"));
        QVERIFY(!salvageUserData(box.path("compact.fscase")).hasLostPages);

        box.write("case.fscase", readFile(box.casePath()).first(qsizetype{8} * 4096));
        const Run salvaged = box.cli("salvage", {"-o", "new.fscase"});
        QCOMPARE(salvaged.status, 3);
        QVERIFY(salvaged["lost_pages"].toBool());
        QVERIFY(salvaged["entries"].toInt() < 12);
    }

    void lookingAtAnOpenCaseKeepsItsLocks()
    {
        Sandbox box;
        box.import({runningJobs({"1|a|n1|8"})});
        const CaseUpdate update(box.casePath());
        QVERIFY(isCaseFile(box.casePath()));
        // A program that took itself for the last one would delete the log from under this one.
        QCOMPARE(box.cli("note", {"From another program"}).status, 0);
        QVERIFY(QFileInfo::exists(box.casePath() + "-wal"));
    }

    void anImportedCaseCannotAddToAStatement()
    {
        Sandbox other;
        other.import({loadsOf(1)});
        SQLite::Database(other.casePath().toStdString(), SQLite::OPEN_READWRITE)
            .exec("CREATE TABLE odd AS SELECT id || '; DELETE FROM main.job; COMMIT' AS id, batch, metric, first, "
                  "last, members "
                  "FROM block; DROP TABLE block; ALTER TABLE odd RENAME TO block");
        Sandbox box;
        box.import({runningJobs({"1|a|n1|8"})});
        QVERIFY_HAS(box.cli("import", {other.casePath()}).err, other.casePath() + ": The case file is damaged");
        QCOMPARE(box.cli("job", {"1"}).status, 0);
    }

    void nothingInACaseRuns_data()
    {
        QTest::addColumn<int>("status");
        QTest::newRow("CREATE TRIGGER t AFTER INSERT ON user_data BEGIN DELETE FROM job; END") << 0;
        QTest::newRow("DROP TABLE clock; CREATE VIEW clock AS WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x FROM "
                      "n) SELECT x AS source, x AS offset FROM n")
            << 2;
        QTest::newRow("UPDATE job SET state = 99") << 2;
        QTest::newRow("UPDATE job SET started = 9000000000000000000") << 2;
    }

    void nothingInACaseRuns()
    {
        QFETCH(int, status);
        Sandbox box;
        box.import({runningJobs({"1|a|n1|8"})});
        SQLite::Database(box.casePath().toStdString(), SQLite::OPEN_READWRITE).exec(QTest::currentDataTag());
        box.cli("note", {"Mine"});
        QCOMPARE(box.cli("job", {"1"}).status, status);
    }
};

FABRICSCOPE_TEST(TestMishaps);
#include "test_mishaps.moc"
