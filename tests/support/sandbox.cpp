#include "tests/support/sandbox.h"

#include <QDir>
#include <QEventLoop>
#include <QJsonDocument>

namespace fabricscope::test {

QJsonValue Run::json() const
{
    const QJsonDocument document = QJsonDocument::fromJson(out.toUtf8());
    return document.isArray() ? QJsonValue(document.array())
        : document.isObject() ? QJsonValue(document.object())
                              : QJsonValue();
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

QString textOf(const QJsonValue &value)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1))
        .replace('"', '\'');
}

QStringList column(const QJsonValue &array, const char *field)
{
    QStringList texts;
    for (const QJsonValue item : array.toArray())
        texts.append(item[field].isString() ? item[field].toString() : textOf(item[field]));
    return texts;
}

QStringList stringsOf(const QJsonValue &array)
{
    return array.toVariant().toStringList();
}

QString Sandbox::write(const QString &name, const QByteArray &content) const
{
    QFile file(path(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly)
        || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

void Sandbox::standIn(const QString &program, const QByteArray &script)
{
    QFile::setPermissions(write(program, "#!/bin/sh\n" + script), QFile::ReadOwner | QFile::ExeOwner);
    environment.insert("PATH", path() + ':' + environment.value("PATH"));
}

std::unique_ptr<QProcess> Sandbox::start(const QString &program, const QStringList &arguments) const
{
    auto process = std::make_unique<QProcess>();
    process->setWorkingDirectory(path());
    process->setProcessEnvironment(environment);
    process->start(program.startsWith("fabricscope") ? PROGRAM_DIR "/" + program : program, arguments);
    if (!process->waitForStarted())
        qFatal("Cannot run %s. installer/bootstrap installs what the tests need.", qPrintable(program));
    return process;
}

Run Sandbox::run(const QString &program, const QStringList &arguments) const
{
    const auto process = start(program, arguments);
    process->closeWriteChannel();
    QEventLoop loop;
    QObject::connect(process.get(), &QProcess::finished, &loop, &QEventLoop::quit);
    loop.exec();
    return {process->exitStatus() == QProcess::NormalExit ? process->exitCode() : -1, process->readAllStandardOutput(),
            process->readAllStandardError()};
}

Run Sandbox::cliText(const QString &command, const QStringList &arguments) const
{
    return run("fabricscope-cli", QStringList{command, casePath()} + arguments);
}

Run Sandbox::cli(const QString &command, const QStringList &arguments) const
{
    return cliText(command, arguments + QStringList{"--json"});
}

QString Sandbox::approve(const QString &verb, const QStringList &arguments) const
{
    const QStringList request = arguments + QStringList{"--sources", "sources.yaml"};
    const Run run = cli(verb, request + QStringList{"--approve", cli(verb, request)["code"].toString("none")});
    return run["result"].toString(run.err);
}

Run Sandbox::import(const QList<QByteArray> &texts, const QStringList &options)
{
    QStringList paths;
    for (const QByteArray &text : texts)
        paths.append(write(QString("file%1").arg(++m_fileCount), text));
    return cli("import", paths + options);
}

QString Sandbox::counts(const QString &fields) const
{
    const Run info = cli("info");
    QStringList pairs;
    for (const QString &field : fields.split(' ', Qt::SkipEmptyParts)) {
        const QString name = field.section('=', 0, 0);
        pairs.append(name + '=' + textOf(info.json()[name]));
    }
    return info.status == 0 ? pairs.join(' ') : info.err;
}

double firstReading(const Sandbox &box, const QString &component, const QString &signal)
{
    const QJsonValue all = box.cli("series", {component})["signals"];
    return all[column(all, "signal").indexOf(signal)]["traces"][0]["values"][0][1].toDouble(qQNaN());
}

} // namespace fabricscope::test
