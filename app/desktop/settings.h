#pragma once

#include "widgets/theme.h"

#include <QStringList>

// What the window remembers from one run to the next.
namespace fabricscope::settings {

/// Newest first, without those that are gone.
QStringList recentCases();
void addRecentCase(const QString &path);

/// The desktop's, until the user picks one.
Shade shade();
void setShade(Shade shade);
TypeSize typeSize();
void setTypeSize(TypeSize size);

QByteArray geometry();
void setGeometry(const QByteArray &geometry);

} // namespace fabricscope::settings
