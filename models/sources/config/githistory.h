#pragma once

#include "core/progress.h"
#include "sources/reading.h"

namespace fabricscope {

/// If `path` is the top of a git repository, imports every version of each config on its current branch, dated by
/// its commit. True if nothing is left to read there, as in a bare repository such as Oxidized's.
bool importGitHistory(const QString &path, const ImportOptions &options, EvidenceSink &sink,
                      std::vector<FileOutcome> &outcomes, const Progress &progress);

} // namespace fabricscope
