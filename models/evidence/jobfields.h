#pragma once

#include "evidence/records.h"

#include <QHash>

#include <string_view>

namespace fabricscope {

/// Slurm's long or short name, in any case and with any suffix ("CANCELLED by 0").
std::optional<JobState> parseJobState(std::string_view text);
/// "NODE_FAIL"
QString jobStateName(JobState state);
bool hasEnded(JobState state);
/// Neither as it meant to, nor because it was told to.
bool hasFailed(JobState state);

/// The GPUs that a job holds on some of its nodes, as Slurm numbers them: by device file.
struct GpuGrant
{
    QString nodeList;
    QString indices; // "0-1,4-5"
};

/// For JobRecord::gpuIndices: "gpu[1-2]=0-7;gpu3=0,1".
QString joinGrants(const std::vector<GpuGrant> &grants);
/// The indices on each node.
Result<QHash<QString, std::vector<int>>> expandGrants(const QString &gpuIndices);

} // namespace fabricscope
