#include "tests/support/testserver.h"

#include <QRegularExpression>
#include <QTcpSocket>

namespace fabricscope::test {

int freePort()
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

TestServer::TestServer(std::function<Reply(const Request &)> answer)
    : m_answer(std::move(answer))
{
    if (!m_server.listen(QHostAddress::LocalHost))
        qFatal("Cannot listen on loopback");
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        QTcpSocket *socket = m_server.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(*socket); });
    });
}

void TestServer::serve(QTcpSocket &socket)
{
    static const QRegularExpression lengthHeader("(?i)content-length: (\\d+)");
    const QByteArray received = socket.peek(socket.bytesAvailable());
    const qsizetype headEnd = received.indexOf("\r\n\r\n");
    if (headEnd < 0 || received.size() < headEnd + 4 + lengthHeader.match(received.first(headEnd)).captured(1).toInt())
        return;
    socket.readAll();
    const Request request{received.split(' ').value(1), received.first(headEnd), received.sliced(headEnd + 4)};
    m_requests.push_back(request);
    const Reply reply = m_answer(request);
    if (reply.status == 0)
        return;
    socket.write("HTTP/1.1 " + QByteArray::number(reply.status) + " Status\r\nConnection: close\r\n" + reply.headers
                 + "Content-Length: " + QByteArray::number(reply.body.size() + reply.missingBytes) + "\r\n\r\n"
                 + reply.body);
    socket.disconnectFromHost();
}

} // namespace fabricscope::test
