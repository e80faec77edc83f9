#pragma once

#include "core/progress.h"
#include "sources/textstream.h"

#include <QUrl>

#include <memory>

class QNetworkAccessManager;
class QNetworkReply;

namespace fabricscope {

using HttpHeaders = std::vector<std::pair<QByteArray, QByteArray>>;

struct Endpoint
{
    QUrl url;
    QByteArray token; // never stored, shown or logged
    QString user;
    QByteArray authorities; // trusted as well as the system's; this and the next two are PEM
    QByteArray certificate;
    QByteArray key;
    QString serverName; // in its certificate, if that is not the URL's
    QString proxy;
    HttpHeaders headers;
    std::chrono::milliseconds patience{150'000}; // Prometheus gives up on a query after two minutes, and says so
    std::function<void(Endpoint &)> renew;       // its token
    bool waitsIfBusy = true;
};

/// The headers that present a token.
using Authorisation = HttpHeaders (*)(const Endpoint &);
/// With a user, the token is its password.
HttpHeaders basicOrBearer(const Endpoint &endpoint);

class HttpReply
{
public:
    HttpReply(QNetworkReply *reply, QByteArrayList secrets, Progress progress);
    ~HttpReply();
    HttpReply(const HttpReply &) = delete;
    HttpReply &operator=(const HttpReply &) = delete;

    int status() const;
    QByteArray contentType() const;
    /// How long the server asks to be left alone, if it is busy.
    std::optional<std::chrono::milliseconds> pauseAskedFor(int attempt) const;
    /// The URL without its query.
    QString place() const;
    /// Valid while this reply lives.
    ByteSource body();

    /// For a failed request: the start of the body, with the token removed should the server repeat it.
    std::string errorBody();
    /// "HTTP 403 Forbidden (detail). Remedy."
    Error error(const QString &detail, const QString &remedy) const;

private:
    void waitForData();

    std::unique_ptr<QNetworkReply> m_reply;
    QByteArrayList m_secrets;
    Progress m_progress;
};

/// Blocks, so it belongs on a worker thread. It verifies TLS, and follows redirects only within the server.
/// It renews a token that is refused, and waits a few times for a server that is busy.
class HttpClient
{
public:
    HttpClient(Endpoint endpoint, Authorisation authorisation, Progress progress);
    ~HttpClient();
    HttpClient(const HttpClient &) = delete;
    HttpClient &operator=(const HttpClient &) = delete;

    /// `target` is below the endpoint's path, and already percent-encoded. Throws Failure if no reply comes.
    std::unique_ptr<HttpReply> get(const QByteArray &target);
    std::unique_ptr<HttpReply> post(const QByteArray &target, const QByteArray &body, const HttpHeaders &headers);
    std::unique_ptr<HttpReply> send(const char *verb, const QByteArray &target, const QByteArray &body,
                                    const HttpHeaders &headers);

private:
    std::unique_ptr<HttpReply> sendOnce(const char *verb, const QByteArray &target, const QByteArray &body,
                                        const HttpHeaders &headers);

    Endpoint m_endpoint;
    Authorisation m_authorisation;
    Progress m_progress;
    std::unique_ptr<QNetworkAccessManager> m_manager;
};

} // namespace fabricscope
