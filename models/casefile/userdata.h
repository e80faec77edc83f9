#pragma once

#include "core/timestamp.h"

#include <QMap>

// What the user adds to a case. Each write is one short transaction, which does not wait for an import to end.
// All throw Failure.
namespace fabricscope {

QMap<QString, QString> readUserData(const QString &casePath);
void writeUserData(const QString &casePath, const QString &name, const QString &value);

/// All or none.
void writeUserData(const QString &casePath, const QMap<QString, QString> &data);

/// See Batch::clockName().
void writeClockOffset(const QString &casePath, const QString &clockName, Duration offset);

} // namespace fabricscope
