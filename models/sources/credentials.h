#pragma once

#include "sources/sourceconfig.h"

namespace fabricscope {

struct CredentialCommand
{
    QStringList words; // none if the source has no such command
    QString url;
};

/// Whether it says where its token is, by any of the ways.
bool namesToken(const SourceConfig &source);

/// Its own, or its kubeconfig's. Throws Failure.
CredentialCommand commandOf(const SourceConfig &source);

/// With the token read, and the way to get a new one. Throws Failure.
Endpoint endpointOf(const SourceConfig &source, const Progress &progress);

} // namespace fabricscope
