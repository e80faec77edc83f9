#include "tests/support/daemon.h"

#include <QDir>
#include <QRegularExpression>
#include <random>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

/// Each trace's ports, by Fabricscope's names.
QList<QStringList> tracedPorts(const QString &text)
{
    static const QRegularExpression line(
        "(?m)^(?:From ca|\\[(\\d+)\\] -> \\w+ port \\{\\w+\\}\\[(\\d+)\\])[^\"]*\"(?:MF0;)?([^:\"]+).*$");
    QList<QStringList> paths;
    QString here;
    for (const QRegularExpressionMatch &match : line.globalMatch(text)) {
        const QString before = std::exchange(here, match.captured(3).replace(' ', '/'));
        if (match.captured(1).isEmpty())
            paths.append(QStringList());
        else
            paths.back() << before + '/' + match.captured(1) << here + '/' + match.captured(2);
    }
    return paths;
}

} // namespace

class TestLiveFabric : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void pathsEqualThoseOfIbtracert_data()
    {
        QTest::addColumn<QString>("engine");
        QTest::addColumn<int>("gpus");
        for (const char *engine : {"ftree", "updn", "minhop"}) {
            QTest::addRow("%s, two tiers", engine) << engine << 512;
            QTest::addRow("%s, three tiers", engine) << engine << 4096;
        }
    }

    /// ibsim plays the demo's hardware. OpenSM routes it, and the real tools report on it.
    void pathsEqualThoseOfIbtracert()
    {
        QFETCH(QString, engine);
        QFETCH(int, gpus);
        Sandbox lab;
        QCOMPARE(lab.cli("demo", {"--gpus", QString::number(gpus), "--no-telemetry", "--files", "."}).status, 0);
        lab.write("net", readFile(lab.path("ibnetdiscover.txt")).replace("4xNDR", "4xEDR"));
        lab.environment.insert("PATH", lab.environment.value("PATH") + ":/usr/sbin");
        lab.environment.insert("IBSIM_SOCKNAME", QFileInfo(lab.casePath()).dir().dirName());
        lab.environment.insert("OSM_CACHE_DIR", lab.path());
        lab.environment.insert("OSM_TMP_DIR", lab.path());
        const auto simulator
            = lab.start("sh", {"-c", "exec stdbuf -oL ibsim -s -n -N 8000 -S 500 -P 40000 net >ibsim.log 2>&1"});
        const auto stop = qScopeGuard([&] {
            simulator->terminate();
            simulator->waitForFinished();
        });
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(lab.path("ibsim.log"))
                                     && readFile(lab.path("ibsim.log")).contains("simulator ready"),
                                 120'000);
        const auto tool = [&](const QString &command) { return lab.run("sh", {"-c", "ibsim-run " + command}); };
        QCOMPARE(tool("opensm --once -f opensm.log -D 0x43 -R " + engine).status, 0);
        for (const char *command : {"ibnetdiscover >default", "ibnetdiscover -p >ports", "iblinkinfo >links",
                                    "iblinkinfo -l >lines", "dump_fts -n >tables"})
            QVERIFY2(tool(command).status == 0, command);

        QStringList lids;
        for (const QRegularExpressionMatch &match :
             QRegularExpression("# lid (\\d+) lmc").globalMatch(QString(readFile(lab.path("default")))))
            lids.append(match.captured(1));
        QCOMPARE(lids.size(), gpus);
        std::shuffle(lids.begin(), lids.end(), std::mt19937(7));
        QString traces;
        QByteArray pairs;
        constexpr qsizetype pairCount = 100;
        for (qsizetype i = 0; i < pairCount; ++i) {
            traces += tool("ibtracert " + lids[2 * i] + ' ' + lids[2 * i + 1]).out;
            pairs += ("lid:" + lids[2 * i] + " lid:" + lids[2 * i + 1] + '\n').toLatin1();
        }
        const QList<QStringList> expected = tracedPorts(traces);
        QCOMPARE(expected.size(), pairCount);

        for (const auto &[topology, tables] : {std::pair("default", "tables"),
                                               {"ports", "opensm-lfts.dump"},
                                               {"links", "tables"},
                                               {"lines", "tables"},
                                               {nullptr, nullptr}}) {
            Sandbox box;
            box.environment = lab.environment;
            for (const QString name : {"ibnetdiscover", "dump_fts"})
                box.standIn(name, ("exec ibsim-run /usr/sbin/" + name + " \"$@\"\n").toUtf8());
            const Run filled = topology ? box.cli("import", {lab.path(topology), lab.path(tables)})
                                        : pullFrom(box, "type: infiniband-commands");
            QVERIFY2(filled.status == 0, qPrintable(filled.err));
            const QJsonValue answers = box.cli("path", {"--pairs", box.write("pairs", pairs)}).json();
            for (qsizetype i = 0; i < pairCount; ++i) {
                QCOMPARE(column(answers[i]["paths"], "certainty"), QStringList{"routed"});
                QCOMPARE(stringsOf(answers[i]["paths"][0]["ports"]), expected[i]);
            }
        }
    }
};

FABRICSCOPE_TEST(TestLiveFabric);
#include "test_realfabric.moc"
