#pragma once

#include "demo/fattree.h"
#include "demo/schedule.h"

namespace fabricscope::demo {

void writeSlurmTopology(const FatTree &tree, Output &output);
void writeAccounting(const FatTree &tree, const Schedule &schedule, Output &output);
void writeRunningJobs(const FatTree &tree, const Schedule &schedule, Output &output);
void writeNodes(const FatTree &tree, const Schedule &schedule, Output &output);
void writeReservations(const FatTree &tree, const Schedule &schedule, Output &output);
void writeNodeEvents(const FatTree &tree, const Schedule &schedule, Output &output);

} // namespace fabricscope::demo
