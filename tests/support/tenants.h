#pragma once

#include <QByteArrayList>
#include <QStringList>

namespace fabricscope::test {

/// A generated cloud that "acme" shares with neighbours. `seed` decides all that is acme's, and `naming` what its
/// neighbours and the provider's hardware are called, and what the neighbours' GPUs do.
struct SharedCloud
{
    SharedCloud(unsigned seed, unsigned naming);

    QByteArrayList files;
    QStringList secrets; // all that acme must not read, in an order that `naming` does not change
};

} // namespace fabricscope::test
