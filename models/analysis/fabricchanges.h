#pragma once

#include "cloud/cloud.h"

namespace fabricscope {

struct LinkChange
{
    enum class Kind { Added, Removed, Rate };

    Kind kind;
    PortId a;
    PortId b;
    QString rateBefore;
    QString rateAfter;
};

/// What differs between two moments.
struct FabricChanges
{
    std::vector<LinkChange> links;
    std::vector<DeviceId> rerouted;  // switches whose forwarding tables differ
    std::vector<NodeId> reallocated; // nodes that run other jobs
};

/// Leaves `reallocated` empty.
FabricChanges compareFabrics(const Cloud &cloud, Time before, Time after);
FabricChanges compareMoments(const Cloud &cloud, Time before, Time after);

/// "8 links added, 1 link at another rate"
QString summaryOf(const FabricChanges &changes);

} // namespace fabricscope
