#pragma once

#include "cloud/cloud.h"

namespace fabricscope {

/// How much is known of which GPUs a job holds on a node.
enum class GpuKnowledge {
    Indices,
    WholeNode,
    CountOnly, // or not even that; any of the node's GPUs may be the job's
    NoGpus,
};

struct AllocatedNode
{
    NodeId node;
    GpuKnowledge knowledge = GpuKnowledge::CountOnly;
    std::vector<GpuId> gpus; // those known to be the job's
};

/// What one run of a job holds, and when.
struct Allocation
{
    Job job; // of a het job, its components taken together
    std::vector<AllocatedNode> nodes;
    Time moment;      // within the run
    TimeRange window; // the run, cut to the case's telemetry where they overlap

    bool hasUnknownGpus() const;
};

/// `parts` are one run, or one of each component of a het job.
std::vector<AllocatedNode> nodesHeld(const Inventory &inventory, std::span<const Job> parts);

/// Throws Failure if the case has no such job.
Allocation findAllocation(const Cloud &cloud, const QString &id, std::optional<Time> moment);

/// Of one run, or of one of each component of a het job.
Allocation allocationOf(const Cloud &cloud, const std::vector<Job> &parts, std::optional<Time> moment);

/// The ports that the job's traffic can leave a node by.
std::vector<PortId> portsUsed(const Inventory &inventory, const Network &network, const AllocatedNode &held);

/// Its id as telemetry gives it, for the series that a job exports of itself.
std::vector<Component> labelsOf(const Inventory &inventory, const Job &job);
/// "123" for "123+1": the components of a het job talk to each other.
QString familyOf(const QString &jobId);

/// Each run of each job, as of the end of the window or of the run.
std::vector<Allocation> runsDuring(const Cloud &cloud, TimeRange window);

} // namespace fabricscope
