#pragma once

#include "analysis/incident/journalrows.h"
#include "cloud/cloud.h"

namespace fabricscope {

/// Writes text files whose lines are in a fixed order, and that hold nothing of when they were written. Gives their
/// paths. Throws Failure.
QStringList writeEngineeringRecord(const Cloud &cloud, const UserData &data, const QString &folder);

} // namespace fabricscope
