#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

/// Each node has two GPUs. Those of n1 lose a third of their speed at 10:10, when its first GPU's clock falls.
QByteArray telemetry()
{
    QByteArrayList all;
    for (const QByteArray node : {"n1", "n2"}) {
        for (const QByteArray gpu : {"0", "1"}) {
            const QByteArray labels = "'Hostname':'" + node + "','gpu':'" + gpu + '\'';
            all << series("DCGM_FI_PROF_PIPE_TENSOR_ACTIVE", labels, 41,
                          [&](int i) { return node == "n1" && i >= 20 ? 0.4 : 0.6; })
                << series("DCGM_FI_DEV_SM_CLOCK", labels, 41,
                          [&](int i) { return node == "n1" && gpu == "0" && i >= 20 ? 900 : 1980; });
        }
    }
    return rangeReply(all);
}

QString exported(const Sandbox &box, const QString &tenant, const QString &file)
{
    const Run run = box.cli("export", {"--tenant=" + tenant, "-o", box.path(file)});
    return run.status != 0     ? run.err
        : file.endsWith("pdf") ? box.run("pdftotext", {box.path(file), "-"}).out
                               : readFile(box.path(file));
}

QJsonValue storyOf(const Sandbox &box, const QString &tenant)
{
    return QJsonDocument::fromJson(exported(box, tenant, "story.json").toUtf8()).object();
}

} // namespace

class TestExport : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void withNoIncidentItTellsTheWindowFromTheDiagnosis()
    {
        Sandbox box;
        box.import({runningJobs({"1|acme|n1|2", "2|globex|n2|2"}), telemetry()});
        const QJsonValue story = storyOf(box, "acme");
        QVERIFY_HAS(story["summary"].toString(),
                    "ran about 33% slower from 10:10, and had not recovered by 10:20. The suspected cause is a problem "
                    "with a GPU (Machine A).");
        QCOMPARE(story["gpu_hours_lost"].toDouble(), 0.12); // a third of 21 half minutes of two GPUs
        QCOMPARE(story["availability"].toDouble(), 0.825);
        QCOMPARE(storyOf(box, "globex")["jobs"][0]["impact"].toString(), "none_observed");
        QVERIFY_HAS(exported(box, "acme", "a.pdf"), "33% slower");
        QVERIFY_HAS(exported(box, "Acme", "a.md"), "Its tenants are acme, globex");
        QVERIFY_HAS(exported(box, "acme", "a.docx"), "ending");
        const QJsonValue last = box.cli("exports")["exports"].toArray().last();
        QCOMPARE(last["sha256"].toString().toUtf8(),
                 QCryptographicHash::hash(readFile(box.path("a.pdf")), QCryptographicHash::Sha256).toHex());
        QCOMPARE(textOf(box.cli("pseudonyms")["pseudonyms"][0]), "{'for':'acme','name':'n1','pseudonym':'Machine A'}");
    }

    void aChangeToAHostsConfigIsNoFaultOfASwitch()
    {
        Sandbox box;
        box.import({runningJobs({"1|acme|n1|2"}),
                    rangeReply({series("DCGM_FI_PROF_PIPE_TENSOR_ACTIVE", "'Hostname':'n1','gpu':'0'", 41,
                                       [](int i) { return i >= 20 ? 0.4 : 0.6; }),
                                series("DCGM_FI_DEV_SM_CLOCK", "'Hostname':'n1','gpu':'1'", {"1980"})})});
        const QByteArray others = "net.core.rmem_max = 1\nvm.swappiness = 1\n";
        box.import({others + "net.ipv4.tcp_ecn = 1\n"}, {"--host", "n1", "--at", "2026-12-14T10:00"});
        box.import({others + "net.ipv4.tcp_ecn = 0\n"}, {"--host", "n1", "--at", "2026-12-14T10:09"});
        QVERIFY_HAS(storyOf(box, "acme")["summary"].toString(), "a server (Machine A)");
    }

    void onlyMarkedEntriesLeaveAndHitsAreShown()
    {
        Sandbox box;
        box.import({runningJobs({"1|acme|n1|2", "2|globex-research|n2|2"}), telemetry()});
        box.cli("incident", {"--new", "--title", "hush", "--cause", "gpu"});
        box.cli("note", {"hush"});
        box.cli("note",
                {"Drained N1, not n2, for job 1; Globex's job 2 is fine. The password is hunter2 at 10:42:30, 4096 "
                 "GPUs, e.g. root cause",
                 "--for", "acme"});
        const Run run = box.cli("export", {"--tenant", "acme", "--status"});
        QVERIFY_HAS(run["status"].toString(),
                    "Drained Machine A, not [removed], for job 1; [removed]'s job [removed] is fine. The password is "
                    "[removed] at 10:42:30, 4096 GPUs, e.g. root cause");
        QVERIFY_HAS(run["status"].toString(), "We have confirmed");
        QVERIFY_HAS(run.err, "\"Globex\" becomes");
        QVERIFY(!exported(box, "acme", "a.html").contains("hush"));
        QCOMPARE(box.cli("export", {"--tenant", "acme", "--strict", "-o", box.path("b.md")}).status, 2);
        QVERIFY(!QFile::exists(box.path("b.md")));
    }

    void theSiteMapsAccountsAndSignsTheReport()
    {
        Sandbox box;
        box.write("logo.png", readFile(SOURCE_DIR "/docs/images/job.png"));
        box.import({runningJobs({"1|a1|n1|2", "2|a2|n2|2", "3||n3|2"}), telemetry(),
                    "fabricscope_site: 1\nprovider: {name: Nimbus, logo: logo.png}\ntenants:\n  Acme Inc:\n    "
                    "accounts: [a1, a2]\n"
                    "    timezone: Asia/Tokyo\n    knows_node_names: true\n"});
        const QJsonValue story = storyOf(box, "Acme Inc");
        QCOMPARE(column(story["jobs"], "id"), QStringList({"1", "2"}));
        QCOMPARE(story["jobs"][0]["from"].toString(), "2026-12-14T19:10:00+09:00");
        QVERIFY_HAS(story["summary"].toString(), "(n1)");
        QVERIFY_HAS(exported(box, "Acme Inc", "a.html"), "src=\"data:image/png;base64,");
        QVERIFY_HAS(exported(box, "Acme Inc", "a.pdf"), "Nimbus");
        QVERIFY_HAS(exported(box, "a1", "a.md"), "Its tenants are Acme Inc.");
        QVERIFY_HAS(box.import({"fabricscope_site: 1\ntenants:\n  a: {accounts: x}\n  b: {accounts: x}\n"}).err,
                    "two tenants");
    }

    void namesAreFoundWithoutTheirZeros()
    {
        Sandbox box;
        box.import({runningJobs({"1|acme|n1|2", "416242|globex|spare-012,gpu-003|2"}), telemetry()});
        box.cli("note", {"--for", "acme", "spare12 and job 416,242, not GPU 3"});
        QVERIFY_HAS(exported(box, "acme", "a.csv"), "[removed] and job [removed], not GPU 3");
    }

    void aWorkloadsNameIsFreeText()
    {
        Sandbox box;
        box.import({runningJobs({"2|globex|n2|2"}), telemetry(),
                    json("{'apiVersion':'v1','kind':'Pod','metadata':{'namespace':'acme','name':'vs-globex-20261214'},'"
                         "spec':{'nodeName':'n1',"
                         "'containers':[{'resources':{'limits':{'nvidia.com/"
                         "gpu':2}}}]},'status':{'phase':'Running','startTime':'2026-12-14T09:00:00Z'}}")});
        QVERIFY_HAS(storyOf(box, "acme")["summary"].toString(), "Job vs-[removed]-20261214 ran about 33% slower");
        QCOMPARE(box.cli("incident", {"--new", "--title", "a", "--scope", "vs-globex-20261214"}).status, 0);
        QCOMPARE(storyOf(box, "acme")["jobs"][0]["impact"].toString(), "confirmed");
    }

    void aJobNamedAfterANeighbourDoesNotFreeThatName()
    {
        Sandbox box;
        box.import({"JobID|JobName|Account|NodeList|AllocTRES|State|Start|End\n"
                    "1|globex|acme|n1|gres/gpu=2|RUNNING|2026-12-14T09:00:00|Unknown\n"
                    "2|test|globex|n2|gres/gpu=2|RUNNING|2026-12-14T09:00:00|Unknown\n",
                    telemetry()});
        box.cli("note", {"--for", "acme", "Globex caused it"});
        QVERIFY_HAS(exported(box, "acme", "a.csv"), "[removed] caused it");
    }

    void aLeaseIsAnAllocation()
    {
        for (const QByteArray lease : {"Customer;Nodes;Start;End\nmetal;n1;2026-12-01 00:00;\n",
                                       "ReservationName=r StartTime=2026-12-01T00:00:00 EndTime=2027-12-01T00:00:00\n  "
                                       " Nodes=n1 Flags= Accounts=metal\n"}) {
            Sandbox box;
            box.import({lease, telemetry()});
            QVERIFY_HAS(storyOf(box, "metal")["summary"].toString(), "Lease 1 ran about 33% slower");
            const QString id = box.cli("impact", {"n1/gpu0"})["confirmed"][0].toString();
            QCOMPARE(textOf(box.cli("diagnose", {"--job", id})["suspects"][0]["components"]), "['n1/gpu0']");
            QCOMPARE_COUNTS(box, "jobs=0");
        }
    }

    void aReservationsNameMayServeALaterLease()
    {
        Sandbox box;
        box.import({"ReservationName=r StartTime=2026-12-01T00:00:00 EndTime=2026-12-14T12:00:00\n   Nodes=n1 Flags= "
                    "Accounts=metal\n",
                    telemetry()},
                   {"--at", "2026-12-14T11:00:00Z"});
        box.import({"ReservationName=r StartTime=2026-12-15T00:00:00 EndTime=2027-12-01T00:00:00\n   Nodes=n1 Flags= "
                    "Accounts=next\n"},
                   {"--at", "2026-12-16T00:00:00Z"});
        QVERIFY_HAS(storyOf(box, "metal")["summary"].toString(), "Lease 1 ran about 33% slower");
    }

    void hostileNamesStayText()
    {
        for (const QString name : {"<script>alert(1)</script>", "=cmd()", "a|b", "../x"}) {
            Sandbox box;
            box.import({("JobId=1 JobName=" + name + "\n   Account=" + name
                         + " JobState=RUNNING StartTime=2026-12-14T09:00:00\n"
                           "   NodeList=n1 TRES=gres/gpu=2\n")
                            .toUtf8(),
                        telemetry()});
            box.cli("note", {"--for", name, "--", name});
            const QString html = exported(box, name, "a.html");
            QVERIFY(html.contains('>' + name.toHtmlEscaped() + '<') && !html.contains("<script"));
            QCOMPARE(storyOf(box, name)["jobs"][0]["name"].toString(), name);
            QVERIFY_HAS(exported(box, name, "a.pdf"), name);
            QVERIFY_HAS(exported(box, name, "a.csv"), name.startsWith('=') ? ",'" + name : ',' + name);
            const QString markdown = exported(box, name, "a.md");
            QVERIFY(!markdown.contains("<script>") && !markdown.contains("a|b")
                    && QString(markdown).remove('\\').contains(name));
            box.cli("export", {"--all-affected", "-o", box.path("out")});
            const QStringList files = QDir(box.path("out")).entryList(QDir::Files);
            QVERIFY(files.size() == 1 && QRegularExpression("^\\w+\\.\\w{8}\\.html$").match(files.front()).hasMatch());
        }
    }

    void theInternalReportSaysSoOnEachPage()
    {
        Sandbox box;
        box.import({runningJobs({"1|acme|n1|2"}), telemetry()});
        box.cli("note", {QString("hush ").repeated(2000)});
        QCOMPARE(box.cli("pin", {"chart", "1", "gpu.tensor"}).status, 0);
        QCOMPARE(box.cli("pin", {"chart", "1", "gpu.nothing"}).status, 2);
        box.cli("report", {"-o", box.path("r.pdf")});
        const QStringList pages = box.run("pdftotext", {box.path("r.pdf"), "-"}).out.split('\f', Qt::SkipEmptyParts);
        QVERIFY(pages.size() > 1 && pages.filter("INTERNAL") == pages);
        QVERIFY_HAS(pages.join(' '), "n1/gpu0");
    }

    void anEscalationIsCheckedAndPseudonymised()
    {
        Sandbox box;
        box.import({runningJobs({"1|acme|n1|2", "2|globex|n2|2"}), telemetry()});
        box.import({"[   12.000000] NVRM: Xid (PCI:0000:19:00): 79, name=globex, on n1\n"}, {"--host", "n1"});
        const QString log = box.write(
            "n1.log",
            "n1.dc.example N2 n[1-2] 10.0.0.7 0x0002c9030004e938 0002:c903:0004:e938 HF_TOKEN=abcdef 123456789012\n");
        QStringList options{"--branch", "pcie", "--attach", log, "-o", box.path("e.zip")};
        const Run held = box.cli("escalate", options);
        QCOMPARE(column(held["missing"], "what").join(", "),
                 "The host bundle, Expected and actual PCIe state, A second, known-good host's bundle, The request");
        QVERIFY(held.status == 2 && !QFile::exists(box.path("e.zip")));
        options << "--anyway" << "--request" << "Replace the GPU of n1 for acme";
        box.cli("escalate", options);
        const QString all = box.run("unzip", {"-c", box.path("e.zip")}).out;
        QVERIFY_HAS(all, "HOST_1 HOST_2 HOST_[1-2] ADDRESS_1 GUID_1 GUID_1 HF_TOKEN=[removed] 123456789012");
        QVERIFY_HAS(all, "79, name=TENANT_2, on HOST_1");
        QVERIFY_HAS(all, "Good state against bad state");
        QVERIFY(!all.contains(QRegularExpression("\\bn[12]\\b|acme|globex")));
        box.cli("escalate", options << "--permit" << "hosts,addresses");
        QVERIFY_HAS(box.run("unzip", {"-p", box.path("e.zip")}).out,
                    "N2 n[1-2] 10.0.0.7 GUID_1 GUID_1 HF_TOKEN=[removed]");
    }

    void eachBranchHasItsOwnEvidence_data()
    {
        QTest::addColumn<QString>("missing");
        QTest::addColumn<QString>("originals");
        const QString bundles = "The host bundle; A second, known-good host's bundle; ";
        QTest::newRow("link") << "The host bundle; Optics and cable identity; The path, end to end"
                              << "host/1-nccl-log.txt";
        QTest::newRow("firmware") << bundles + "The result of activation"
                                  << "baseline/1-ibstat.txt host/1-nccl-log.txt";
        QTest::newRow("infiniband") << "The host bundle; The path, end to end"
                                    << "fabric/1-opensm-conf.txt host/1-nccl-log.txt";
        QTest::newRow("roce") << bundles + "The switches' traffic-class configs; An endpoint test; The path, end to end"
                              << "host/1-nccl-log.txt";
        QTest::newRow("nccl") << "A minimal test; The reproduction" << "host/1-nccl-log.txt ranks/1/1-nccl-log.txt";
        QTest::newRow("performance") << "The GPU, adapter, PCIe and NUMA map; A minimal test; The reproduction"
                                     << "host/1-nccl-log.txt";
    }

    void eachBranchHasItsOwnEvidence()
    {
        QFETCH(QString, missing);
        QFETCH(QString, originals);
        Sandbox box;
        box.import({runningJobs({"1|acme|n1|2", "2|globex|n2|2"}), telemetry()});
        box.import({"n1:100:200 [0] NCCL INFO NET/IB : Using [0]mlx5_0:1/IB\n", "routing_engine ftree\n"},
                   {"--host", "n1"});
        box.import({"CA 'mlx5_0'\n\tCA type: MT4129\n\tNumber of ports: 1\n\tFirmware version: 28.39.1002\n"
                    "\tNode GUID: 0x0002c9030004e938\n\tPort 1:\n\t\tState: Active\n"},
                   {"--host", "n2", "--as", "golden"});
        const QString zip = box.path("e.zip");
        const Run run
            = box.cli("escalate", {"--branch", QTest::currentDataTag(), "--request", "Help", "--anyway", "-o", zip});
        QCOMPARE(column(run["missing"], "what").join("; "), missing);
        QCOMPARE(box.run("unzip", {"-Z1", zip}).out.split('\n').filter(".txt").join(' '), originals);
    }
};

FABRICSCOPE_TEST(TestExport);
#include "test_export.moc"
