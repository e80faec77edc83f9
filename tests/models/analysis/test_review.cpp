#include "tests/support/evidence.h"
#include "tests/support/sandbox.h"

#include <QJsonDocument>

using namespace fabricscope;
using namespace fabricscope::test;

class TestReview : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDrillsFaultLeads_data()
    {
        QTest::addColumn<bool>("unused");
        for (const char *name : {"uplink", "gpu-thermal", "storage", "congestion", "workload", "healthy"})
            QTest::newRow(name) << true;
    }

    void aDrillsFaultLeads()
    {
        NEEDS_SHARED_FILES;
        const QString folder = QString(SHARED_DIR "drills/") + QTest::currentDataTag();
        const QStringList culprits = stringsOf(QJsonDocument::fromJson(readFile(folder + "/answer.json"))["culprits"]);
        const Sandbox box;
        box.cli("import", {folder + "/evidence"});
        const QJsonArray found = box.cli("review")["exceptions"].toArray();
        QVERIFY(found.size() <= 3);
        QCOMPARE(column(found, "kind").count("fault"), culprits.isEmpty() ? 0 : 1);
        for (const QString &culprit : culprits)
            QVERIFY(stringsOf(found[0]["components"]).contains(culprit));
    }

    void oneFaultIsOneException()
    {
        for (const char *fault : {"cooling", "switch", "storage", "gpu-lost", "pause-storm", "qos-drift", "uneven"}) {
            const Sandbox box;
            const QStringList culprits
                = stringsOf(box.cli("demo", {"--gpus", "512", "--fault", fault, "--seed", "5"})["culprits"]);
            QList<qsizetype> ranks;
            const QJsonArray found = box.cli("review")["exceptions"].toArray();
            for (qsizetype i = 0; i < found.size(); ++i) {
                if (std::ranges::any_of(stringsOf(found[i]["components"]),
                                        [&](const QString &name) { return culprits.contains(name); }))
                    ranks.append(i);
            }
            QVERIFY2(ranks == QList<qsizetype>{0} && found.size() <= 8,
                     qPrintable(fault + column(found, "summary").join('\n')));
        }
    }

    void onlyWhatBeganIsNews()
    {
        Sandbox box;
        const auto port = [](const char *host) {
            return QByteArray("'instance':'") + host + ":9100','device':'mlx5_0','port':'1'";
        };
        const auto gpu = [](const char *host) { return QByteArray("'Hostname':'") + host + "','gpu':'0'"; };
        box.import(
            {TestFabric::twoLeaves().ibnetdiscover(),
             rangeReply(
                 {series("node_infiniband_symbol_error_total", port("n1"), 120, [](int i) { return 900 * i; }),
                  series("node_infiniband_symbol_error_total", port("n2"), 120,
                         [](int i) { return 60 * std::max(0, i - 80); }),
                  series("DCGM_FI_DEV_CLOCK_THROTTLE_REASONS", gpu("n3"), 120, [](int) { return 0x20; }),
                  series("DCGM_FI_DEV_CLOCK_THROTTLE_REASONS", gpu("n4"), 120, [](int i) { return i > 90 ? 0x20 : 4; }),
                  series("ALERTS", gpu("n3") + ",'alertname':'Old'", 120, [](int) { return 1; }),
                  series("node_memory_MemAvailable_bytes", "'instance':'n1:9100'", 120,
                         [](int i) { return 4e11 - 1e9 * i; }),
                  series("node_infiniband_info",
                         "'instance':'n3:9100','device':'mlx5_0','firmware_version':'28.39.1002'", 120,
                         [](int) { return 1; }),
                  series("node_infiniband_info", "'instance':'n4:9100','device':'mlx5_0','firmware_version':'28.391.1'",
                         120, [](int) { return 1; })}),
             "fabricscope_site: 1\nadvisories: {'28.39': links flap}\n"});
        QStringList summaries = column(box.cli("review")["exceptions"], "summary");
        summaries.sort();
        QCOMPARE(summaries,
                 QStringList({"Errors have risen on n2/mlx5_0/1 ⇄ leaf1/2, as with a bad cable or optic.",
                              "Firmware 28.39.1002 is on the advisory list (links flap), and runs on n3.",
                              "Memory available of n1 reaches 0 B in 3 h 0 min, at this rate.",
                              "n4/gpu0 is throttled by heat."}));
    }

    void percentSignsInEvidenceStayAsTheyAre()
    {
        Sandbox box;
        box.import({"NodeName=n1 Gres=gpu:8 State=MIXED CfgTRES=gres/gpu=8 AllocTRES=gres/gpu=4\n\n"
                    "NodeName=n2 Gres=gpu:8 State=MIXED CfgTRES=gres/gpu=8 AllocTRES=gres/gpu=4\n",
                    "JobID|State|Submit|Start|End|NodeList|AllocTRES|ReqTRES|Reason|NNodes\n"
                    "7_[1-9%2]|PENDING|2026-12-14T08:00:00|Unknown|Unknown|None assigned||gres/gpu=8|Resources|1\n",
                    "NodeName|TimeStart|TimeEnd|State|Reason\nn3|2026-12-14T09:50:00|Unknown|DOWN|lost fe80::1%1\n"},
                   {"--at", "2026-12-14T10:00Z", "--timezone", "UTC"});
        const QStringList summaries = column(box.cli("review")["exceptions"], "summary");
        QCOMPARE(summaries.value(0), "n3: out of service (lost fe80::1%1).");
        QVERIFY_HAS(summaries.value(1), "Job 7_[1-9%2] waits for 8 GPUs while 8 are free");
    }

    void aFollowUpCarriesOverUntilItIsDone()
    {
        const Sandbox box;
        box.cli("demo", {"--gpus", "512"});
        const QStringList yesterday{"--to", "2026-11-17T00:00Z"};
        const QString id = box.cli("review", yesterday)["exceptions"][0]["id"].toString();
        QVERIFY(!column(box.cli("review")["exceptions"], "id").contains(id));
        QVERIFY_HAS(box.cli("follow-up", yesterday + QStringList{id, "--due", "soon"}).err,
                    "Due: \"soon\" is not a time");
        box.cli("follow-up", yesterday + QStringList{id, "--owner", "ops", "--due", "2026-11-18T09:00Z"});
        const Run carried = box.cli("follow-up", {id, "--open-incident"});
        QCOMPARE(textOf(QJsonArray{carried["kind"], carried["owner"], carried["due"]}),
                 "['carried','ops','2026-11-18T09:00:00Z']");
        QCOMPARE(box.cli("incidents")["incidents"][0]["id"], carried["incident"]);
        box.cli("follow-up", {id, "--done", "yes"});
        QVERIFY(!column(box.cli("review")["exceptions"], "id").contains(id));
        box.cli("follow-up", {id, "--done", "no"});
        QVERIFY(column(box.cli("review")["exceptions"], "id").contains(id));
        QVERIFY(!column(box.cli("review", {"--to", "2026-11-10"})["exceptions"], "kind").contains("carried"));
    }

    void plannedWorkIsMarkedAndItsHarmIsNot()
    {
        const Sandbox box;
        box.cli("demo");
        const QJsonValue before = box.cli("review")["exceptions"];
        QVERIFY(before[0]["planned_as"].isNull() && textOf(before[0]["related"]).contains("cheaper optic"));
        const qsizetype flap = column(before, "kind").indexOf("errors");
        box.cli("change",
                {"--new", "--title", "Reseat", "--scope", before[flap]["components"][0].toString(), "--at",
                 before[flap]["since"].toString(), "--state", "kept"});
        const QJsonValue after = box.cli("review")["exceptions"];
        QCOMPARE(after[column(after, "kind").indexOf("errors")]["planned_as"].toString(), "Reseat");
    }

    void theDemoHasAGoodChangeAndOneToRollBack()
    {
        const Sandbox box;
        box.cli("demo");
        QCOMPARE(box.cli("change", {"mounts", "--as-baseline", "tuned"})["advice"].toString(), "continue");
        const Run bad = box.cli("change", {"optic"});
        QCOMPARE(bad["advice"].toString(), "roll_back");
        QCOMPARE(std::round(bad["speed_percent"].toDouble()), -23);
        QVERIFY_HAS(textOf(bad["other_changes"]), "8 links added");
        QVERIFY_HAS(box.cli("change", {"optic", "--as-baseline", "x"}).err, "measured well");
        QCOMPARE(box.cli("change", {"mounts", "--expect", "-80"})["advice"].toString(), "stop");
        QCOMPARE(box.cli("change", {"mounts", "--expect", "20%"})["advice"].toString(), "roll_back");
        QCOMPARE(box.cli("change", {"mounts", "--at", ""})["advice"].toString(), "not_made");
        QVERIFY_HAS(box.cli("change", {"mounts", "--scope", "nowhere"}).err, "nowhere");

        QVERIFY_HAS(box.cli("baseline", {"quiet morning", "--remove"}).err,
                    "another: Try a cheaper optic on one uplink.");
        QVERIFY_HAS(textOf(box.cli("change", {"optic", "--state", "rolled-back"})["reasons"]), "baseline is no longer");
        QVERIFY_HAS(box.cliText("rule", {"storage"}).out, "above 0.02 s");
        QVERIFY_HAS(box.cli("rule", {"throttled"}).out, "gpu-017/gpu5");
        box.cli("baseline", {"tuned", "-o", "tuned.json"});
        const Sandbox other;
        other.cli("demo", {"--gpus", "512", "--fault", "storage"});
        other.cli("baseline", {"--import", box.path("tuned.json")});
        const QJsonValue against = other.cli("baseline", {"tuned", "--from", "2026-11-17T10:45Z"})["against_baseline"];
        QCOMPARE(against[column(against, "signal").indexOf("storage.latency")]["verdict"].toString(), "worse");
        QCOMPARE(against[column(against, "signal").indexOf("pcie.replays")]["verdict"].toString(), "within");
    }

    void aBaselineHasExactQuantiles()
    {
        Sandbox box;
        box.import({rangeReply({series("DCGM_FI_DEV_POWER_USAGE", "'Hostname':'n1','gpu':'0'", 101,
                                       [](int i) { return 100 + i * 37 % 101; })})});
        QCOMPARE(textOf(box.cli("baseline", {"a", "--save"})["levels"]),
                 "[{'class':'1 × GPU','p50':150,'p95':195,'p99':199,'signal':'gpu.power'}]");
        QVERIFY_HAS(box.cli("baseline", {"a", "--save", "--variance", "5"}).err, "already");
        box.cli("baseline", {"b", "--save", "--variance", "2.5"});
        QVERIFY_HAS(box.cliText("baseline").out, "2.5%");
    }

    void aFailureDrillIsTimed()
    {
        Sandbox box;
        QByteArrayList all;
        // It stands still for two minutes, runs at 80% until the link is back, and then as before.
        for (const QByteArray host : {"n1", "n3"}) {
            all << series("DCGM_FI_PROF_PIPE_TENSOR_ACTIVE", "'Hostname':'" + host + "','gpu':'0'", 120,
                          [](int i) { return i <= 40 || i > 60 ? 0.5
                                          : i <= 44            ? 0.0
                                                               : 0.4; })
                << series("node_infiniband_symbol_error_total",
                          "'instance':'" + host + ":9100','device':'mlx5_0','port':'1'", 120, [](int) { return 3; });
        }
        TestFabric fabric = TestFabric::twoLeaves();
        box.import({fabric.ibnetdiscover("Mon Dec 14 10:00:00 2026"), runningJobs({"1|a|n1,n3|2"}), rangeReply(all)},
                   {"--timezone", "UTC"});
        const auto measure = [&box](const QStringList &more) { return box.cli("change", more); };
        const Run run = measure({"--new", "--title", "Pull", "--drill", "yes", "--scope", "leaf1", "--at",
                                 "2026-12-14T10:20Z", "--restored", "2026-12-14T10:30Z", "--window", "15m"});
        QCOMPARE(run["convergence_seconds"].toInt(), 120);
        QCOMPARE(std::round(run["residual_speed_percent"].toDouble()), 80);
        QCOMPARE(std::round(run["gpu_hours_lost"].toDouble() * 600), 10 * 2 * (2 + 8 * 0.2));
        QCOMPARE(textOf(run["back"]), "{'counters':true,'links':null,'routes':null,'workload':true}");
        fabric.unplug("leaf1", 3);
        box.import({fabric.ibnetdiscover("Mon Dec 14 10:40:00 2026")}, {"--timezone", "UTC"});
        QVERIFY_HAS(textOf(measure({run["id"].toString()})["reasons"]), "Not back: the links");
    }

    void retentionKeepsEventsRollupsAndIncidents()
    {
        Sandbox box;
        const auto importDay = [&box](int day) {
            QByteArray text;
            for (int i = 1; i <= 60; ++i) {
                const QByteArray time = ' ' + QByteArray::number(1000 * (tenOClock + 86'400LL * day + 30LL * i)) + '\n';
                text += "DCGM_FI_DEV_GPU_UTIL{Hostname=\"n1\",gpu=\"0\"} 0" + time
                    + "DCGM_FI_DEV_XID_ERRORS{Hostname=\"n1\",gpu=\"0\"} " + (day == 0 && i > 9 ? "79" : "0") + time;
            }
            box.import({text});
        };
        for (const int day : {0, 1, 2, 9})
            importDay(day);
        box.import({runningJobs({"1|a|n1|1"})});
        box.cli("incident", {"--new", "--title", "t", "--from", "2026-12-15T10:00Z", "--to", "2026-12-15T11:00Z"});
        const QStringList firstDay{"--from", "2026-12-14T10:00Z", "--to", "2026-12-14T10:30Z"};
        QCOMPARE(box.cli("retention")["removed"].toInt(), 0);
        QVERIFY_HAS(box.cli("retention", {"--keep", "1h"}).err, "a day at least");
        QCOMPARE(box.cli("retention", {"--keep", "3d"})["removed"].toInt(), 2);
        QCOMPARE(box.cli("series", {"--metric", "DCGM_FI_DEV_GPU_UTIL"})["series"][0]["values"].toArray().size(), 120);
        QVERIFY_HAS(box.cli("review", firstDay).out, "Xid 79 on n1");
        QCOMPARE(box.cli("capacity", firstDay)["gpu_hours"]["idle"].toDouble(), 0.5);
    }

    void theEngineeringRecordChangesOnlyWithTheCloud()
    {
        Sandbox box;
        TestFabric fabric = TestFabric::twoLeaves();
        box.import({fabric.ibnetdiscover("Mon Dec 14 10:00:00 2026"),
                    "fabricscope_site: 1\ncontacts: {fabric: '=pager 12'}\nspares: {optic: 4 in C01}\n"});
        for (const char *title : {"first", "again"})
            box.cli("incident", {"--new", "--title", title, "--scope", "leaf1/3"});
        box.cli("vendor-case", {"--new", "--vendor", "acme", "--number", "77"});
        const auto file = [&box](const QString &name) {
            box.cli("engineering-record", {"-o", "record"});
            return QString(readFile(box.path("record/" + name)));
        };
        QVERIFY_HAS(file("contacts.csv"), "'=pager 12");
        QVERIFY_HAS(file("vendor-cases.csv"), "acme,77");
        QVERIFY_HAS(file("incidents.csv").section('\n', 2), box.cli("incidents")["incidents"][0]["id"].toString());
        QStringList cables = file("cables.csv").split('\n');
        fabric.unplug("leaf1", 3);
        box.import({fabric.ibnetdiscover("Mon Dec 14 11:00:00 2026")});
        QCOMPARE(cables.removeIf([](const QString &line) { return line.contains("leaf1/3"); }), 1);
        QCOMPARE(file("cables.csv"), cables.join('\n'));
    }
};

FABRICSCOPE_TEST(TestReview);
#include "test_review.moc"
