#include "tests/support/sandbox.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

struct Page
{
    QString prose;
    std::vector<std::pair<QString, QString>> fences; // language and content, with continued lines joined
};

QStringList captures(const QString &pattern, const QString &text)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        found.append(match.captured(1));
    return found;
}

Page readPage(const QString &path)
{
    static const QRegularExpression fence("(?ms)^ *```(\\w*)\n(.*?)^ *```$");
    const QString text = QString::fromUtf8(readFile(path));
    Page page{QString(text).remove(fence), {}};
    for (const QRegularExpressionMatch &match : fence.globalMatch(text))
        page.fences.emplace_back(match.captured(1), match.captured(2).remove("\\\n"));
    return page;
}

void addPages(const QString &folder)
{
    QTest::addColumn<QString>("path");
    for (QDirIterator pages(SOURCE_DIR "/" + folder, {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         pages.hasNext();) {
        const QString path = pages.next();
        QTest::newRow(qPrintable(QDir(SOURCE_DIR).relativeFilePath(path))) << path;
    }
}

void addEveryPage()
{
    addPages("docs");
    QTest::newRow("README.md") << SOURCE_DIR "/README.md";
}

QStringList anchorsOf(const Page &page)
{
    static const QRegularExpression punctuation("[^\\w -]");
    QStringList anchors = captures("(?m)^#+ (.*)", page.prose);
    for (QString &anchor : anchors)
        anchor = anchor.toLower().remove(punctuation).replace(' ', '-');
    return anchors;
}

QStringList optionsIn(const QString &text)
{
    return captures("(?:^|[\\s\\[,|])(--[a-z][a-z-]*|-o)\\b", text);
}

} // namespace

class TestDocs : public QObject
{
    Q_OBJECT

    QMap<QString, QStringList> m_options; // by command
    QStringList m_windowOptions;

    /// `words` begin with a command, or with several and bars between.
    QStringList unknownIn(const QString &words) const
    {
        QStringList unknown;
        for (const QString &command : words.section(' ', 0, 0).split('|')) {
            if (!m_options.contains(command))
                unknown.append(command);
            for (const QString &option : optionsIn(words)) {
                if (!m_options.value(command).contains(option))
                    unknown.append(command + ' ' + option);
            }
        }
        return unknown;
    }

private Q_SLOTS:
    void initTestCase()
    {
        const Sandbox box;
        const QString help = box.run("fabricscope-cli", {"--help"}).out;
        for (const QString &command : captures("(?m)^  ([a-z][a-z-]*)", help.section("Commands:", 1)))
            m_options[command] = optionsIn(help + box.run("fabricscope-cli", {command, "--help"}).out);
        m_windowOptions = optionsIn(box.run("fabricscope", {"--help"}).out);
        QCOMPARE(unknownIn("diff|differ a b --plan --plain").join(", "),
                 "diff --plain, differ, differ --plan, differ --plain");
    }

    void namesOnlyWhatExists_data() { addEveryPage(); }

    void namesOnlyWhatExists()
    {
        QFETCH(QString, path);
        const Page page = readPage(path);
        QStringList lines = captures("`([^`]+)`", page.prose).replaceInStrings("\\|", "|").replaceInStrings("\n", " ");
        QStringList unknown;
        for (const QString &span : std::as_const(lines)) {
            // Prose leaves the program's name out.
            if (m_options.contains(span.section(' ', 0, 0)) || !captures("^([a-z|-]+) CASE\\b", span).isEmpty())
                unknown += unknownIn(span);
        }
        for (const auto &[language, content] : page.fences)
            lines += content.split('\n');
        const QString all = lines.join('\n');
        for (const QString &words : captures("fabricscope-cli ([a-z].*?)(?: # | \\| |(?m)$)", all))
            unknown += unknownIn(words);
        for (const QString &option : optionsIn(captures("(?m)^fabricscope ([^#\n]*)", all).join(' '))) {
            if (!m_windowOptions.contains(option))
                unknown.append(option);
        }
        QCOMPARE(unknown.join(", "), "");
    }

    void theReferenceHasEveryCommand()
    {
        const QStringList named = captures("[`|]([a-z-]+)(?=[ `\\\\])", readPage(SOURCE_DIR "/docs/cli.md").prose);
        QStringList missing = m_options.keys();
        missing.removeIf([&named](const QString &command) { return named.contains(command); });
        QCOMPARE(missing.join(", "), "");
    }

    void linksResolve_data() { addEveryPage(); }

    void linksResolve()
    {
        QFETCH(QString, path);
        QStringList broken;
        for (const QString &link : captures("\\]\\((?!https?:)([^) ]+)\\)", readPage(path).prose)) {
            const QString file = link.startsWith('#') ? path : QFileInfo(path).dir().filePath(link.section('#', 0, 0));
            if (!QFileInfo::exists(file)
                || (link.contains('#') && !anchorsOf(readPage(file)).contains(link.section('#', 1))))
                broken.append(link);
        }
        QCOMPARE(broken.join(", "), "");
    }

    void walkThroughsRun_data() { addPages("docs/walkthroughs"); }

    /// Each line of a `text` block is part of what the `sh` block before it printed.
    void walkThroughsRun()
    {
        QFETCH(QString, path);
        Sandbox box;
        box.environment.insert("PATH", PROGRAM_DIR ":" + box.environment.value("PATH"));
        QString printed;
        for (const auto &[language, content] : readPage(path).fences) {
            if (language == "sh")
                printed.clear();
            for (const QString &line : content.split('\n', Qt::SkipEmptyParts)) {
                if (language != "sh") {
                    QVERIFY2(printed.simplified().contains(line.simplified()), qPrintable(line + '\n' + printed));
                    continue;
                }
                const Run run = box.run("sh", {"-c", line});
                QVERIFY2(run.status == captures("# exits (\\d)", line).value(0).toInt(),
                         qPrintable(line + '\n' + run.err));
                printed += run.out;
            }
        }
        QVERIFY(!printed.isEmpty());
    }
};

FABRICSCOPE_TEST(TestDocs);
#include "test_docs.moc"
