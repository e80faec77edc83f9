#pragma once

#include "sources/http.h"

namespace fabricscope {

HttpHeaders slurmCredentials(const Endpoint &endpoint);
Error slurmErrorOf(HttpReply &reply);
QByteArray slurmTarget(const QByteArray &daemon, const QByteArray &resource, int version);
/// The newest that slurmrestd offers: 40 for v0.0.40. Throws Failure.
int findSlurmVersion(HttpClient &http, const QString &url);

} // namespace fabricscope
