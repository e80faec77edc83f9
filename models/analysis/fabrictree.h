#pragma once

#include "cloud/cloud.h"
#include "plot/map.h"

namespace fabricscope {

enum class Fold { Pod, Rail, Rack };

/// Every device and cable that the case has ever seen, folded into a map. It is the same at every moment.
struct FabricTree : MapTree
{
    struct Cable
    {
        PortId a;
        PortId b;
        bool isIntended = false;
    };

    std::vector<Component> components; // by box; none for a group
    std::vector<Cable> cables;         // by wire
    IdVector<PortId, BoxIndex> boxOfPort;

    BoxIndex find(Component component) const;
};

/// The cloud must outlive it.
FabricTree foldFabric(const Cloud &cloud, Fold fold);

} // namespace fabricscope
