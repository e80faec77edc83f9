#pragma once

#include "analysis/jobtraffic.h"
#include "analysis/path.h"
#include "analysis/routing.h"

namespace fabricscope {

struct JobQuestion
{
    QString id;
    std::optional<Time> moment;
    RailScope scope = RailScope::SameRail;
    RoutingMode routing = RoutingMode::Unknown; // the user's word, if any
    bool listsOtherJobs = true;

    bool operator==(const JobQuestion &) const = default;
};

struct UsedLink
{
    LinkId link;
    PortId lower; // the end nearer to the hosts
    PortId upper;
    Certainty certainty = Certainty::Routed;
    double share = 0; // of the job's traffic, if each port sends as much to each of its peers
    QStringList otherJobs;
};

/// What a job's traffic can cross.
struct JobPath
{
    Allocation allocation;
    Routing routing;
    RailScope scope = RailScope::SameRail;
    std::vector<UsedLink> links; // from the hosts upwards, then by name
    std::vector<Finding> findings;
};

/// Throws Failure if the case has no such job.
JobPath findJobPath(const Cloud &cloud, const JobQuestion &question);
/// Of that run at its moment, in place of the question's id and moment.
JobPath findJobPath(const Cloud &cloud, Allocation allocation, const JobQuestion &question);

/// The jobs running at that moment that can cross each link, apart from one.
IdVector<LinkId, QStringList> jobsByLink(const Cloud &cloud, Time moment, RoutingMode mode, RailScope scope,
                                         const QString &exceptJob = {});
/// That for the usual scope, remembered.
std::shared_ptr<const IdVector<LinkId, QStringList>> sharedJobsByLink(const Cloud &cloud, Time moment,
                                                                      RoutingMode mode);

std::vector<Component> endsOf(const std::vector<UsedLink> &links);

/// The links of an answer's paths, each with the share of those paths that cross it.
std::vector<UsedLink> linksOf(const Inventory &inventory, const Fabric &fabric, const PathAnswer &answer);

} // namespace fabricscope
