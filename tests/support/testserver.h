#pragma once

#include <QTcpServer>

#include <functional>

namespace fabricscope::test {

/// Of loopback.
int freePort();

/// An HTTP server on loopback, for the answers that a real one cannot be made to give.
class TestServer
{
public:
    struct Request
    {
        QByteArray target;
        QByteArray head;
        QByteArray body;
    };

    struct Reply
    {
        int status = 200; // zero for never answering
        QByteArray body;
        QByteArray headers = "Content-Type: application/json\r\n";
        qsizetype missingBytes = 0; // promised and not sent
    };

    explicit TestServer(std::function<Reply(const Request &)> answer);

    QString url() const { return "http://127.0.0.1:" + QString::number(m_server.serverPort()); }
    const std::vector<Request> &requests() const { return m_requests; }

private:
    void serve(QTcpSocket &socket);

    std::function<Reply(const Request &)> m_answer;
    std::vector<Request> m_requests;
    QTcpServer m_server;
};

} // namespace fabricscope::test
