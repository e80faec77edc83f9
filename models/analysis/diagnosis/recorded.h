#pragma once

#include "analysis/diagnosis/suspects.h"

namespace fabricscope {

// Evidence that is no series: logs, configs and captures of the cabling.

/// Adds what the logs say of these components, where the rule is one for Xids or for links that go down.
void addLogged(const Cloud &cloud, const std::vector<Component> &components, const Pace &pace, TimeRange window,
               Examination &examination);

/// The job's switches and nodes whose configs changed, in a way that can matter to it, shortly before it slowed.
std::vector<Suspect> findChangedConfigs(const Cloud &cloud, const JobPath &path, const Pace &pace);
/// Takes out of `others` the drops on the changed device, which the change then explains.
void absorbDrops(const Inventory &inventory, Suspect &changed, std::vector<Suspect> &others);

/// The job's adapters that are on another rail's leaf. One that `others` has as a link that went down takes its place.
std::vector<Suspect> findMiscabling(const Cloud &cloud, const JobPath &path, const Pace &pace,
                                    std::vector<Suspect> &others);

} // namespace fabricscope
