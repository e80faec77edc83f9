#pragma once

#include "cloud/cloud.h"
#include "config/comparison.h"

namespace fabricscope {

/// What changed between two successive versions of one file.
struct ConfigEdit
{
    QString device;
    TimeRange between;
    std::vector<config::Change> changes;
};

/// Those that may have happened in the window. Versions that differ in nothing that counts are no edit.
std::vector<ConfigEdit> configEditsIn(const Cloud &cloud, TimeRange window);

/// The switch or node of that name, if the case has one.
Component ownerOfConfig(const Inventory &inventory, const QString &device);

config::Comparison compareVersions(const Cloud &cloud, const ConfigVersion &before, const ConfigVersion &after,
                                   config::Devices devices);

} // namespace fabricscope
