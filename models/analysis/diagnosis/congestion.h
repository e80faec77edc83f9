#pragma once

#include "analysis/diagnosis/suspects.h"

namespace fabricscope {

/// The longest waits are upstream, on victims. This follows them downstream, to a link that has filled up or, failing
/// that, to where the waiting ends. `waiting` is the examination of the job's own ports.
std::optional<Suspect> findCongestionRoot(const Cloud &cloud, const JobPath &path, const Pace &pace,
                                          const Examination &waiting);

/// Those that receive pauses are victims. This looks beyond the job for the adapter that sends them.
std::vector<Suspect> findPauseSenders(const Cloud &cloud, const JobPath &path, const Pace &pace,
                                      const std::vector<Examination> &examinations);

} // namespace fabricscope
