#pragma once

#include "tests/support/sandbox.h"

namespace fabricscope::test {

/// A real server on loopback, for as long as this lives.
class Daemon
{
public:
    /// Returns once the port takes connections.
    Daemon(const Sandbox &box, int port, const QString &program, const QStringList &arguments);
    ~Daemon();
    Daemon(const Daemon &) = delete;
    Daemon &operator=(const Daemon &) = delete;

private:
    std::unique_ptr<QProcess> m_process;
};

/// Writes "cert.pem" and "key.pem", signed by itself, for 127.0.0.1.
void makeCertificate(const Sandbox &box);
/// Pulls the last hour from one source, which is given as the inside of a YAML map.
Run pullFrom(const Sandbox &box, const QString &source,
             const QStringList &options = {"--from", "now-1h", "--to", "now"});

} // namespace fabricscope::test
