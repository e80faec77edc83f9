#pragma once

#include "cloud/fabric.h"

#include <map>

namespace fabricscope {

/// The links that are slower than most others between the same two tiers of their subnet, each with that usual rate.
std::map<LinkId, QString> slowLinks(const Inventory &inventory, const Fabric &fabric);

} // namespace fabricscope
