#pragma once

#include "cloud/cloud.h"

namespace fabricscope {

/// A site file of one entry, which says that an unmatched name is the same thing as a known one.
struct Alias
{
    QString source; // what the evidence is listed as
    QByteArray text;
};

/// `unmatched` is a host, an adapter, or an adapter's GUID. Throws Failure if `known` cannot be the same thing.
Alias aliasFor(const Cloud &cloud, const QString &unmatched, const QString &known);

} // namespace fabricscope
