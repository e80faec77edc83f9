#pragma once

#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace fabricscope::test {

struct Run
{
    int status = -1;
    QString out;
    QString err;

    QJsonValue json() const;
    QJsonValue operator[](const char *field) const { return json()[field]; }
};

QByteArray readFile(const QString &path);
/// Compact, with single quotes, for comparing with a literal.
QString textOf(const QJsonValue &value);
/// One field of each object in an array.
QStringList column(const QJsonValue &array, const char *field);
QStringList stringsOf(const QJsonValue &array);

/// A scratch folder with a case in it, used through the command line as a user would.
class Sandbox
{
public:
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();

    QString path(const QString &name = {}) const { return m_folder.filePath(name); }
    QString casePath() const { return path("case.fscase"); }
    QString write(const QString &name, const QByteArray &content) const;
    /// A shell script that stands in for the program of that name. This folder comes first on the PATH from then on.
    void standIn(const QString &program, const QByteArray &script);

    std::unique_ptr<QProcess> start(const QString &program, const QStringList &arguments) const;
    /// Events are handled while it runs, so that a test's own server can answer.
    Run run(const QString &program, const QStringList &arguments) const;
    /// `fabricscope-cli COMMAND case.fscase ARGUMENTS --json`
    Run cli(const QString &command, const QStringList &arguments = {}) const;
    Run cliText(const QString &command, const QStringList &arguments = {}) const;
    /// Asks for an action on a node, with the sources in sources.yaml, and approves it. Gives its result or its
    /// refusal.
    QString approve(const QString &verb, const QStringList &arguments) const;
    /// Writes each text to a file and imports them.
    Run import(const QList<QByteArray> &texts, const QStringList &options = {});
    /// "nodes=2 links=3" for those fields of `info`.
    QString counts(const QString &fields) const;

private:
    QTemporaryDir m_folder;
    int m_fileCount = 0;
};

/// Of that signal on that component; NaN if it has none.
double firstReading(const Sandbox &box, const QString &component, const QString &signal);

} // namespace fabricscope::test

/// QCOMPARE_COUNTS(box, "nodes=2 links=3")
#define QCOMPARE_COUNTS(box, expected) QCOMPARE((box).counts(expected), QString(expected))
