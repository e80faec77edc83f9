#pragma once

#include "cloud/cloud.h"

namespace fabricscope {

/// The nodes that have one version of a driver, a kernel or firmware.
struct VersionInUse
{
    QString what;
    QString version;
    std::vector<NodeId> nodes;
};

std::vector<VersionInUse> versionsAt(const Cloud &cloud, Time moment);

} // namespace fabricscope
