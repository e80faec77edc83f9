#pragma once

#include "analysis/capacity/pool.h"

namespace fabricscope {

/// Whether a scheduler starts no job on a node in this state.
bool isOutOfService(const QString &state);

/// From the scheduler's events, and from its listings of nodes where no event tells. By node, then by time.
std::vector<Outage> findOutages(const Cloud &cloud);

} // namespace fabricscope
