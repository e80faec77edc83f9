#pragma once

#include "analysis/allocation.h"

namespace fabricscope {

/// Cuts an allocation down to the GPUs and the time in which no other tenant's work can show in their readings.
class OwnUse
{
public:
    OwnUse(const Cloud &cloud, const QString &tenant, TimeRange window);

    Allocation within(Allocation allocation) const;

private:
    struct Claim
    {
        TimeRange during;
        AllocatedNode held;
    };

    const Inventory &m_inventory;
    std::multimap<NodeId, Claim> m_others;
};

} // namespace fabricscope
