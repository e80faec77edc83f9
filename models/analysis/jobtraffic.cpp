#include "analysis/jobtraffic.h"

namespace fabricscope {

RailScope addJobTraffic(Traffic &traffic, const Inventory &inventory, const Network &network,
                        const std::vector<AllocatedNode> &nodes, RailScope scope)
{
    std::map<std::pair<SubnetId, RailId>, std::vector<PortId>> groups;
    for (const AllocatedNode &held : nodes) {
        for (const PortId port : portsUsed(inventory, network, held)) {
            const SubnetId subnet = network.fabric.subnetOf(network.fabric.at(port).peerDevice);
            groups[{subnet, scope == RailScope::SameRail ? network.rails.of(port) : RailId()}].push_back(port);
        }
    }
    const double before = traffic.total();
    for (const auto &[rail, ports] : groups)
        traffic.addGroup(ports);
    if (traffic.total() == before && scope == RailScope::SameRail && nodes.size() > 1 && groups.size() > 1)
        return addJobTraffic(traffic, inventory, network, nodes, RailScope::CrossRail);
    return scope;
}

std::vector<RunningJob> runningJobs(const Cloud &cloud, Time moment)
{
    const std::vector<Job> jobs = cloud.jobsRunningAt(moment);
    std::vector<RunningJob> running;
    for (auto first = jobs.begin(); first != jobs.end();) {
        const QString id = familyOf(first->id);
        // Another cluster may have given the id to another tenant.
        const auto last = std::find_if(first, jobs.end(), [&](const Job &job) {
            return familyOf(job.id) != id || job.tenant() != first->tenant();
        });
        running.push_back({id, first->tenant(), nodesHeld(cloud.inventory(), {first, last})});
        first = last;
    }
    return running;
}

} // namespace fabricscope
