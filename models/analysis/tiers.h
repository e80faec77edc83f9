#pragma once

#include "cloud/fabric.h"

namespace fabricscope {

/// "Nodes", "Leaves" and so on.
QString tierTitle(int tier);

/// For each switch, 1 for a leaf, 2 for a spine above it and so on; 0 for one that leads to no host.
IdVector<DeviceId, int> switchTiers(const Inventory &inventory, const Fabric &fabric);

/// Of any device: an adapter is below the leaves.
inline int tierOf(const IdVector<DeviceId, int> &tiers, DeviceId device)
{
    return device.index() < tiers.size() ? tiers[device] : 0;
}

} // namespace fabricscope
