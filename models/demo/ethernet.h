#pragma once

#include "demo/incident.h"

#include <functional>

namespace fabricscope::demo {

using FileWriter = std::function<void(const std::string &name, const std::function<void(Output &)> &fill)>;

/// The compute fabric as SONiC switches, each with its neighbours and its config.
void writeRoceFabric(const FatTree &tree, const Incident &incident, const FileWriter &write);
/// A small RoCE network with a cabling plan. Two of its cables are swapped, and one leaf has lost a PFC priority.
void writeStorageNetwork(const FatTree &tree, const FileWriter &write);

} // namespace fabricscope::demo
