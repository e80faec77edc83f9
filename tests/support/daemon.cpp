#include "tests/support/daemon.h"

#include <QHostAddress>
#include <QTcpSocket>

namespace fabricscope::test {

Daemon::Daemon(const Sandbox &box, int port, const QString &program, const QStringList &arguments)
    : m_process(box.start(program, arguments))
{
    const auto answers = [port] {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(port));
        return socket.waitForConnected(100);
    };
    if (!QTest::qWaitFor(answers, 60'000))
        qFatal("%s did not start: %s", qPrintable(program), m_process->readAllStandardError().constData());
}

Daemon::~Daemon()
{
    m_process->kill();
    m_process->waitForFinished();
}

void makeCertificate(const Sandbox &box)
{
    box.run("openssl",
            QString("req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=admin/O=system:masters "
                    "-addext subjectAltName=IP:127.0.0.1")
                .split(' '));
}

Run pullFrom(const Sandbox &box, const QString &source, const QStringList &options)
{
    return box.cli("pull",
                   QStringList{"--sources", box.write("sources.yaml", ("sources:\n  - {" + source + "}\n").toUtf8())}
                       + options);
}

} // namespace fabricscope::test
