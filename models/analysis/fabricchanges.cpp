#include "analysis/fabricchanges.h"

#include "analysis/jobtraffic.h"

namespace fabricscope {

namespace {

IdVector<NodeId, QStringList> jobsByNode(const Cloud &cloud, Time moment)
{
    IdVector<NodeId, QStringList> jobs(cloud.inventory().nodes.size());
    for (const RunningJob &job : runningJobs(cloud, moment)) {
        for (const AllocatedNode &held : job.nodes)
            jobs[held.node].append(job.id);
    }
    return jobs;
}

} // namespace

FabricChanges compareFabrics(const Cloud &cloud, Time before, Time after)
{
    const Network &old = cloud.networkAt(before);
    const Network &now = cloud.networkAt(after);
    FabricChanges changes;
    if (&old == &now)
        return changes;
    for (const Link &link : now.fabric.links()) {
        const Attachment &was = old.fabric.at(link.a);
        if (was.peer != link.b)
            changes.links.push_back({LinkChange::Kind::Added, link.a, link.b, {}, link.rate});
        else if (const QString &rate = old.fabric.links()[was.link].rate;
                 rate != link.rate && !rate.isEmpty() && !link.rate.isEmpty())
            changes.links.push_back({LinkChange::Kind::Rate, link.a, link.b, rate, link.rate});
    }
    for (const Link &link : old.fabric.links()) {
        if (now.fabric.at(link.a).peer != link.b)
            changes.links.push_back({LinkChange::Kind::Removed, link.a, link.b, link.rate, {}});
    }
    for (const DeviceId id : cloud.inventory().devices.ids() | std::views::take(now.fabric.switchCount())) {
        const Sourced<PackedTable> *first = old.routes.tableOf(id);
        const Sourced<PackedTable> *second = now.routes.tableOf(id);
        if (first != second && first && second && first->record.unpack() != second->record.unpack())
            changes.rerouted.push_back(id);
    }
    return changes;
}

FabricChanges compareMoments(const Cloud &cloud, Time before, Time after)
{
    FabricChanges changes = compareFabrics(cloud, before, after);
    const IdVector<NodeId, QStringList> old = jobsByNode(cloud, before);
    const IdVector<NodeId, QStringList> now = jobsByNode(cloud, after);
    std::ranges::copy_if(old.ids(), std::back_inserter(changes.reallocated),
                         [&](NodeId node) { return old[node] != now[node]; });
    return changes;
}

QString summaryOf(const FabricChanges &changes)
{
    using enum LinkChange::Kind;
    QStringList parts;
    const auto add = [&parts](auto count, const QString &one, const QString &many) {
        if (count > 0)
            parts.append(counted(count, one, many));
    };
    add(std::ranges::count(changes.links, Removed, &LinkChange::kind), Tr::tr("%1 link gone"), Tr::tr("%1 links gone"));
    add(std::ranges::count(changes.links, Added, &LinkChange::kind), Tr::tr("%1 link added"), Tr::tr("%1 links added"));
    add(std::ranges::count(changes.links, Rate, &LinkChange::kind), Tr::tr("%1 link at another rate"),
        Tr::tr("%1 links at another rate"));
    add(changes.rerouted.size(), Tr::tr("%1 switch rerouted"), Tr::tr("%1 switches rerouted"));
    add(changes.reallocated.size(), Tr::tr("%1 node with other jobs"), Tr::tr("%1 nodes with other jobs"));
    return parts.isEmpty() ? Tr::tr("nothing changed") : parts.join(", ");
}

} // namespace fabricscope
