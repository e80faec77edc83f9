#pragma once

#include "cloud/cloud.h"

namespace fabricscope {

/// Devices of one role, and their current versions of one file.
struct Fleet
{
    static constexpr std::size_t leastForConsensus = 3;

    QString role; // "leaves"
    std::vector<std::pair<const ConfigFile *, const ConfigVersion *>> members;
};

/// By the words of their names, as "leaf-su01-r0" and "leaf-su02-r7" have the same, and by SONiC's device type.
std::vector<Fleet> fleetsAt(const Cloud &cloud, Time moment);
std::shared_ptr<const config::Tree> consensusOf(const Cloud &cloud, const Fleet &fleet);

} // namespace fabricscope
