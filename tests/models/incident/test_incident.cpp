#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

QByteArray port(const QByteArray &state)
{
    return "CA 'mlx5_0'\n\tCA type: MT4129\n\tNumber of ports: 1\n\tNode GUID: 0x0002c90300000001\n\tPort "
           "1:\n\t\tState: "
        + state + "\n\t\tPhysical state: LinkUp\n\t\tRate: 400\n\t\tLink layer: InfiniBand\n";
}

} // namespace

class TestIncident : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itResolvesOnlyWithAVerification()
    {
        Sandbox box;
        box.import({runningJobs({"1|acme|n1|2"})});
        QVERIFY_HAS(box.cli("incident").err, "no incident");
        QVERIFY_HAS(box.cli("incident", {"--new", "--title", "a", "--scope", "n9"}).err, "n9");
        const QString first
            = box.cli("incident",
                      {"--new", "--title", "a", "--from", "2026-12-14T10:00", "--detected", "2026-12-14T10:05",
                       "--scope", "n1", "--scoped", "2026-12-14T10:20", "--owner", "fabric=net"})["id"]
                  .toString();
        box.cli("incident", {"--new", "--title", "b"});
        QVERIFY_HAS(box.cli("incident", {"--incident", first, "--state", "resolved"}).err, "verification");
        QVERIFY(box.cli("incident", {"--incident", first, "--state", "recovered"})["time_to_resolve"].isNull());
        const Run run = box.cli(
            "incident",
            {"--incident", first, "--state", "resolved", "--verification", "retested", "--closed", "2026-12-14T11:00"});
        QCOMPARE(textOf(QJsonArray{run["time_to_detect"], run["time_to_scope"], run["time_to_resolve"],
                                   run["owners"]["fabric"]}),
                 "[300,1200,3600,'net']");
        QCOMPARE(column(box.cli("incidents")["incidents"], "state"), QStringList({"resolved", "open"}));
    }

    void twoCopiesMergeWithTheirHistory()
    {
        Sandbox mine;
        Sandbox theirs;
        mine.environment.insert("FABRICSCOPE_AUTHOR", "day");
        theirs.environment.insert("FABRICSCOPE_AUTHOR", "night");
        mine.import({runningJobs({"1|acme|n1|2"})});
        mine.cli("incident", {"--new", "--title", "a"});
        const QString id = mine.cli("note", {"first HF_TOKEN=abcdef"})["id"].toString();
        QFile::copy(mine.casePath(), theirs.casePath());
        mine.cli("incident", {"--severity", "1"});
        mine.cli("note", {"--edit", id, "--for", "acme"});
        theirs.cli("incident", {"--title", "b"});
        theirs.cli("note", {"--edit", id, "second"});
        theirs.cli("note", {"reseated", "--kind", "action"});
        QCOMPARE(mine.cli("merge", {theirs.casePath()})["merged"].toInt(), 3);
        QCOMPARE(mine.cli("merge", {theirs.casePath()})["merged"].toInt(), 0);
        const Run run = mine.cli("incident");
        QCOMPARE(textOf(QJsonArray{run["title"], run["severity"]}), "['b',1]");
        QCOMPARE(column(run["timeline"], "text"), QStringList({"second", "reseated"}));
        QCOMPARE(textOf(run["timeline"][0]["tenants"]), "[]"); // that text was never marked for one
        QCOMPARE(column(mine.cli("note", {"--edit", id})["history"], "author"), QStringList({"day", "day", "night"}));
        QVERIFY(!readFile(mine.casePath()).contains("abcdef"));
    }

    void theRunbookJudgesOutputAndKeepsTheLastLayerPassed()
    {
        Sandbox box;
        box.import({runningJobs({"1|acme|n[1-2]|2"})});
        const auto walk
            = [&box](const QStringList &options) { return box.cli("runbook", QStringList{"--node", "n1"} + options); };
        QVERIFY_HAS(walk({})["steps"][1]["command"].toString(), "ssh n1 ");
        QVERIFY_HAS(walk({"--step", "physical"}).err, "does not tell");
        walk({"--step", "symptom", "--result", "pass"});
        const Run failed = walk({"--step", "physical", "--host", "n1", "--output", box.write("a", port("Down"))});
        QCOMPARE(failed["last_passed"].toString() + ' ' + failed["steps"][1]["decision"].toString(), "symptom drain");
        QCOMPARE(walk({"--step", "physical", "--host", "n1", "--output", box.write("b", port("Active"))})["last_passed"]
                     .toString(),
                 "physical");
        box.import({"fabricscope_site: 1\nrunbook:\n  - {id: ping, layer: Ping, command: 'ping {node}'}\n"});
        QCOMPARE(column(walk({})["steps"], "command"), QStringList("ping n1"));
    }
};

FABRICSCOPE_TEST(TestIncident);
#include "test_incident.moc"
