#pragma once

#include "core/error.h"

#include <QStringList>

namespace fabricscope {

constexpr qsizetype maxHostListSize = 1'000'000;

/// "rack[0-1]_n[08-09],login1" as five names, in Slurm's order and with their padding.
Result<QStringList> expandHostList(QStringView text);
/// Checks it as that does, without the cost of the names.
Result<qsizetype> countHosts(QStringView text);

/// Whether a list of just this name gives it back.
bool isPlainHostName(const QString &name);

/// The reverse, for neighbours that differ only in a final number. Order is kept.
QString foldHostList(const QStringList &hosts);

} // namespace fabricscope
