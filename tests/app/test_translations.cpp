#include "tests/support/sandbox.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

/// Placeholders, options, the runbook's {names} and the mark of an accelerator.
QStringList fixedPartsOf(const QString &text)
{
    static const QRegularExpression fixed(R"(%L?\d|\{\w+\}|--[a-z-]*[a-z]|&(?=\w))");
    QStringList parts;
    for (const QRegularExpressionMatch &match : fixed.globalMatch(text))
        parts.append(match.captured());
    parts.sort();
    return parts;
}

/// With a blank in place of each text that is meant for people.
QJsonValue withoutProse(const QJsonValue &value, const QStringList &proseKeys, const QString &key = {})
{
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray())
            items.append(withoutProse(item, proseKeys, key));
        return items;
    }
    if (!value.isObject())
        return value.isString() && proseKeys.contains(key) ? QJsonValue("") : value;
    QJsonObject fields = value.toObject();
    for (const QString &name : fields.keys())
        fields[name] = withoutProse(fields.value(name), proseKeys, name);
    return fields;
}

} // namespace

class TestTranslations : public QObject
{
    Q_OBJECT

    Sandbox m_box;

    Run runIn(const QString &languages, const QString &line)
    {
        const QStringList words = line.split(' ');
        m_box.environment.insert("LANGUAGE", languages);
        return m_box.cliText(words.front(), words.sliced(1));
    }

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(runIn("de", "demo --gpus 512").status, 0);
        QCOMPARE(runIn("de", "incident --new --title Langsam").status, 0);
    }

    void theGermanCatalogueIsWhole()
    {
        QXmlStreamReader xml(readFile(SOURCE_DIR "/translations/fabricscope_de.ts"));
        QString source;
        QStringList faulty;
        int count = 0;
        while (xml.readNext() != QXmlStreamReader::EndDocument) {
            QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
            if (xml.isStartElement() && xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                ++count;
                const bool isFinished = !xml.attributes().hasAttribute("type");
                const QString text = xml.readElementText();
                if (!isFinished || text.isEmpty() || fixedPartsOf(text) != fixedPartsOf(source))
                    faulty.append(source);
            }
        }
        QVERIFY(count > 2000);
        QCOMPARE(faulty.join('\n'), "");
    }

    void speaksTheFirstLanguageThatItHas_data()
    {
        QTest::addColumn<QString>("languages");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("text");
        QTest::newRow("help") << "de" << "import --help" << "Die Falldatei";
        QTest::newRow("CLI11's heading") << "de_AT" << "import --help" << "Optionen:";
        QTest::newRow("CLI11's complaint") << "de" << "diagnose" << "--job ist erforderlich";
        QTest::newRow("a later choice") << "fr:de" << "info" << "Knoten";
        QTest::newRow("English first") << "en_GB:de" << "info" << "Nodes";
        QTest::newRow("signal") << "de" << "series gpu-001/gpu0" << "GPU-Temperatur";
        QTest::newRow("rule") << "de" << "rule" << "Eine GPU ist zu heiß";
        QTest::newRow("runbook") << "de" << "runbook" << "NCCL-Auswahl";
        QTest::newRow("choice") << "de" << "change" << "beibehalten";
    }

    void speaksTheFirstLanguageThatItHas()
    {
        QFETCH(QString, languages);
        QFETCH(QString, line);
        QFETCH(QString, text);
        const Run run = runIn(languages, line);
        QVERIFY_HAS(run.out + run.err, text);
    }

    void saysThatTheGermanIsMachineMade()
    {
        for (const QString program : {"fabricscope", "fabricscope-cli"}) {
            m_box.environment.insert("LANGUAGE", "de");
            QVERIFY_HAS(m_box.run(program, {"--help"}).out, "maschinell erstellt");
            m_box.environment.insert("LANGUAGE", "en_GB");
            QVERIFY(!m_box.run(program, {"--help"}).out.contains("translator"));
        }
    }

    void jsonDiffersOnlyInProse_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("proseKeys");
        const QString job = m_box.cli("jobs")["jobs"][0]["id"].toString();
        QTest::newRow("diagnose") << "diagnose --job " + job
                                  << "summary evidence against next_check ruled_out not_collected";
        QTest::newRow("drift") << "drift" << "summary action intended_source not_checked";
        QTest::newRow("review") << "review" << "summary related next";
        QTest::newRow("capacity") << "capacity --review" << "summary action name question remedy";
        QTest::newRow("change") << "change optic" << "reasons other_changes";
        QTest::newRow("rules") << "rule" << "name steps";
        QTest::newRow("runbook") << "runbook" << "layer passes";
        QTest::newRow("events") << "events" << "text";
    }

    void jsonDiffersOnlyInProse()
    {
        QFETCH(QString, line);
        QFETCH(QString, proseKeys);
        const QJsonValue english = runIn("en_GB", line + " --json").json();
        const QJsonValue german = runIn("de", line + " --json").json();
        QVERIFY(english != german);
        QCOMPARE(textOf(withoutProse(german, proseKeys.split(' '))),
                 textOf(withoutProse(english, proseKeys.split(' '))));
    }

    void anAlertAboutNoComponentKeepsItsId()
    {
        Sandbox box;
        QVERIFY(QFile::copy(m_box.casePath(), box.casePath()));
        const QString time
            = box.cli("diagnose", {"--job", box.cli("jobs")["jobs"][0]["id"].toString()})["onset"].toString();
        const QString alert = R"([{"labels": {"alertname": "Quota"}, "fingerprint": "1", "startsAt": "%1"}])";
        QCOMPARE(box.import({alert.arg(time).toUtf8()}).status, 0);
        const auto idOf = [&box](const QString &language, const QString &summary) {
            box.environment.insert("LANGUAGE", language);
            const QJsonValue exceptions = box.cli("review")["exceptions"];
            return column(exceptions, "id").value(column(exceptions, "summary").indexOf(summary), language);
        };
        QCOMPARE(idOf("de", "Quota löst aus."), idOf("en_GB", "Quota fires."));
    }

    void aGermanExportNamesNoOtherTenant()
    {
        QStringList tenants = column(m_box.cli("jobs")["jobs"], "tenant");
        const QString own = tenants.front();
        tenants.removeAll(own);
        QCOMPARE(runIn("de", "note Gespräch,mit," + tenants.front() + " --for " + own).status, 0);
        QCOMPARE(runIn("de", "export -o report.html --tenant " + own).status, 0);
        const QString report = readFile(m_box.path("report.html"));
        QVERIFY_HAS(report, "<html lang=\"de\">");
        QVERIFY_HAS(report, "Gespräch,mit,[entfernt]");
        QVERIFY(!report.contains(tenants.front()));
    }

    void thePseudoLocaleLengthensTexts()
    {
        Sandbox box;
        box.environment.insert("FABRICSCOPE_PSEUDO_LOCALE", "1");
        QVERIFY_HAS(box.cliText("info", {"--help"}).out, "[The case fileëëëëë]");
    }
};

FABRICSCOPE_TEST(TestTranslations);
#include "test_translations.moc"
