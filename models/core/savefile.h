#pragma once

#include <QByteArray>
#include <QString>

namespace fabricscope {

/// The file appears whole or not at all, and never in place of a case. Throws Failure.
void saveFile(const QString &path, const QByteArray &content);
/// With those above it, unless it exists. Throws Failure.
void makeFolder(const QString &path);

} // namespace fabricscope
