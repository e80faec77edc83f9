#include "tests/support/sandbox.h"

#include <QStandardPaths>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

/// What that shell offers after `line`, without the descriptions.
QStringList offered(const Sandbox &box, const QString &shell, const QString &line)
{
    const QString script = SOURCE_DIR "/installer/completion/fabricscope." + shell;
    const QString typed = PROGRAM_DIR "/" + line;
    // In bash and zsh, what only the line editor has is stood in for.
    const std::map<QString, QStringList> arguments{
        {"bash",
         {"-c",
          R"(. "$0"; compopt() { compgen -f; }; COMP_LINE=$1 COMP_POINT=${#1}; _fabricscope "${1%% *}"
             printf '%s\n' "${COMPREPLY[@]}")"}},
        {"zsh",
         {"-fc",
          R"(_describe() { print -l -- ${${(P)2}%%:*} }; compset() { : }; _files() { print -l * }
             words=("${(@s: :)1}"); CURRENT=$#words; . $0)"}},
        {"fish", {"--no-config", "-c", "source $argv[1]; complete -C $argv[2]"}}};
    QStringList words;
    for (const QString &each : box.run(shell, arguments.at(shell) + QStringList{script, typed}).out.split('\n'))
        words.append(each.section('\t', 0, 0).section('=', -1));
    words.removeAll(QString());
    words.sort();
    return words;
}

QString page(const QString &program)
{
    return Sandbox().run("gzip", {"-dc", PROGRAM_DIR "/../man/man1/" + program + ".1.gz"}).out.replace("\\-", "-");
}

} // namespace

class TestManual : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void completes_data()
    {
        QTest::addColumn<QString>("shell");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("words");
        for (const char *shell : {"bash", "zsh", "fish"}) {
            const auto row = [shell](const char *name, const QString &line, const QString &words) {
                QTest::addRow("%s: %s", shell, name) << QString(shell) << line << words;
            };
            row("command", "fabricscope-cli di", "diagnose diff");
            row("alias", "fabricscope-cli --timezone UTC --json unc", "uncordon");
            row("case", "fabricscope-cli diagnose ", "night.fscase");
            row("own and common options", "fabricscope-cli diagnose night.fscase --j", "--job --json");
            row("options after the last argument", "fabricscope-cli dot night.fscase ",
                "--at --help --json --timezone --version");
            row("choice", "fabricscope-cli import night.fscase --as ", "golden intended observed");
            row("joined choice", "fabricscope-cli import night.fscase --as=g", "golden");
            row("choice of a form", "fabricscope-cli rule night.fscase --fires ", "above below");
            row("argument's choice", "fabricscope-cli pin night.fscase --at 10:30 c", "chart comparison");
            row("file option", "fabricscope-cli report other -o ", "night.fscase");
            row("free text", "fabricscope-cli diagnose night.fscase --job ", "");
            row("zone", "fabricscope --timezone Europe/Ber", "Europe/Berlin");
            row("view", "fabricscope --dark --view i", "impact incident");
            row("window's paths", "fabricscope one two ", "night.fscase");
        }
    }

    void completes()
    {
        QFETCH(QString, shell);
        QFETCH(QString, line);
        QFETCH(QString, words);
        if (QStandardPaths::findExecutable(shell).isEmpty())
            QSKIP("This shell is not installed.");
        const Sandbox box;
        box.write("night.fscase", "");
        QCOMPARE(offered(box, shell, line).join(' '), words);
    }

    void thePagesListWhatTheProgramsTake()
    {
        const QString cli = page("fabricscope-cli");
        QVERIFY_HAS(cli, ".SS \\&diagnose \\fI\\&case\\fR\n");
        QVERIFY_HAS(cli, "--as\\fR \\fI\\&WORD\\fR\n\\&What the files describe. One of: golden, intended, observed.");
        QVERIFY_HAS(cli, "--no-telemetry\\fR\n");
        QVERIFY_HAS(page("fabricscope"), "--screenshot\\fR \\fI\\&FILE.png");
        QVERIFY(!page("fabricscope").contains("--json"));
    }

    void thePagesFormatWithoutWarnings()
    {
        if (QStandardPaths::findExecutable("man").isEmpty())
            QSKIP("man is not installed.");
        Sandbox box;
        box.environment.insert("MANWIDTH", "80");
        for (const QString program : {"fabricscope", "fabricscope-cli", "fabricscope-collect"}) {
            const Run run = box.run("man", {"--warnings", "-l", PROGRAM_DIR "/../man/man1/" + program + ".1.gz"});
            QCOMPARE(run.err, "");
            QVERIFY_HAS(run.out, "SEE ALSO");
        }
    }
};

FABRICSCOPE_TEST(TestManual);
#include "test_manual.moc"
