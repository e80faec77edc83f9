#pragma once

#include <QCryptographicHash>
#include <QString>

namespace fabricscope {

/// SHA-256 in hexadecimal. Ids that cases keep are made of its start, so it cannot change.
inline QString sha256Of(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace fabricscope
