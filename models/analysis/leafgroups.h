#pragma once

#include "cloud/cloud.h"

namespace fabricscope {

/// Leaves that share a host form a unit, and units that share spines form a pod. Each is known by one of its switches.
class LeafGroups
{
public:
    LeafGroups(const Inventory &inventory, const Fabric &fabric, const Rails &rails,
               const IdVector<DeviceId, int> &tiers);

    DeviceId unitOf(DeviceId aSwitch) const { return m_units[aSwitch]; }
    DeviceId podOf(DeviceId aSwitch) const { return m_pods[aSwitch]; }

private:
    IdVector<DeviceId, DeviceId> m_units;
    IdVector<DeviceId, DeviceId> m_pods;
};

/// Nothing for a leaf whose hosts' adapters are of several rails.
std::optional<int> railOfLeaf(const Inventory &inventory, const Fabric &fabric, const Rails &rails, DeviceId leaf);

} // namespace fabricscope
