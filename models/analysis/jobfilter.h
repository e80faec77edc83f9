#pragma once

#include "cloud/jobs.h"

namespace fabricscope {

/// The jobs that match every term of `filter`, running jobs first, by size, and then the newest.
/// A term is a word to find anywhere, `field:value`, or a comparison such as `gpus>=64`.
/// Throws Failure if a term cannot be understood.
std::vector<const Job *> filterJobs(const std::vector<Job> &jobs, const QString &filter);

} // namespace fabricscope
