#pragma once

#include "analysis/daily/baseline.h"

namespace fabricscope {

// A case keeps a baseline as the same JSON that it is exported as.

QByteArray textOf(const Baseline &baseline);
/// Throws Failure.
Baseline baselineIn(const QByteArray &text);

/// Of its entry in the user data. Throws Failure for a name that cannot be one.
QString baselineEntryName(const QString &name);
/// The entry that keeps it. Throws Failure if the case has another of its name.
std::pair<QString, QString> entryFor(const UserData &data, const Baseline &baseline);
/// By name.
std::vector<Baseline> baselinesIn(const UserData &data);
/// Throws Failure.
Baseline findBaseline(const UserData &data, const QString &name);

} // namespace fabricscope
