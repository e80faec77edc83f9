#pragma once

#include "analysis/story/identifiers.h"
#include "cloud/cloud.h"

namespace fabricscope {

/// Every name in the case, apart from the accounts, users and job names of `tenant`, and names that are everybody's.
Identifiers identifiersOf(const Cloud &cloud, const QString &tenant = {});

} // namespace fabricscope
