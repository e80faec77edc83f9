#pragma once

#include "demo/load.h"

namespace fabricscope::demo {

/// A range reply with what a store would have aggregated, from the first whole day until the samples begin.
void writeRollups(const FatTree &tree, const Schedule &schedule, Random &random, Output &output);

/// The GPU-hours that were lost, by the review's names for their categories: on the whole days before today, and by
/// the largest job to the incident.
std::map<std::string, double> lostInHistory(const Schedule &schedule);
double lostToIncident(const Schedule &schedule, const Load &load);

} // namespace fabricscope::demo
