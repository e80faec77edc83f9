#pragma once

#include "cloud/jobs.h"

namespace fabricscope {

class Cloud;

/// Bare-metal nodes that NetBox or an InfiniBand partition gives to a tenant, as leases. Each change of its nodes
/// starts another run. Nodes that a scheduler knows are left to the scheduler.
std::vector<Job> holdingsOf(const Cloud &cloud);

} // namespace fabricscope
