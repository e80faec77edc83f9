#include "analysis/comparison.h"

#include "analysis/allocation.h"
#include "cloud/precedence.h"

namespace fabricscope {

namespace {

NodeId nodeNamed(const Cloud &cloud, const QString &name, Time moment)
{
    const NodeId node = cloud.inventory().nodeOf(cloud.findComponent(name, moment));
    if (!node)
        refuse(Tr::tr("%1 is not a node, or part of one.").arg(name));
    return node;
}

bool isOutOfService(const Node &node, Time moment)
{
    return !node.states.empty() && std::ranges::any_of(std::array{"DOWN", "DRAIN", "FAIL"}, [&](const char *word) {
        return stateAt(node.states, moment).record.state.contains(word, Qt::CaseInsensitive);
    });
}

struct Peers
{
    std::vector<NodeId> nodes;
    std::vector<NodeProfile> profiles;
    QString job; // that they all share with the node
};

/// A few nodes with the same GPUs, in service and with no fault reported; those of the node's own job if there are any.
Peers findPeers(const Cloud &cloud, NodeId id, TimeRange window)
{
    constexpr std::size_t mostPeers = 9;
    constexpr std::size_t mostTried = 64;
    const Inventory &inventory = cloud.inventory();
    const Node &node = inventory.nodes[id];
    std::vector<Job> jobs = cloud.jobsDuring(window);
    std::erase_if(jobs, [&](const Job &job) { return !job.ranOn(node.name); });
    const auto longest = std::ranges::max_element(jobs, {}, [window](const Job &job) {
        return std::min(job.end.value_or(window.to), window.to)
            - std::max(job.start.value_or(window.from), window.from);
    });
    std::vector<NodeId> mates;
    if (longest != jobs.end())
        std::ranges::transform(nodesHeld(inventory, std::span(longest, 1)), std::back_inserter(mates),
                               &AllocatedNode::node);
    const auto modelOf
        = [&](const Node &each) { return each.gpus.empty() ? QString() : inventory.gpus[each.gpus.front()].model; };
    const auto all = inventory.nodes.ids();
    for (const bool isOwnJob : {true, false}) {
        std::vector<NodeId> candidates = isOwnJob ? mates : std::vector<NodeId>(all.begin(), all.end());
        std::erase_if(candidates, [&](NodeId other) {
            const Node &peer = inventory.nodes[other];
            return other == id || isOutOfService(peer, window.to)
                || (!modelOf(node).isEmpty() && modelOf(peer) != modelOf(node));
        });
        std::ranges::stable_partition(
            candidates, [&](NodeId other) { return inventory.nodes[other].facts.empty() == node.facts.empty(); });
        Peers peers{.job = isOwnJob && longest != jobs.end() ? longest->id : QString()};
        for (const NodeId other : std::span(candidates).first(std::min(candidates.size(), mostTried))) {
            const bool hasLessEvidence = !peers.nodes.empty()
                && inventory.nodes[other].facts.empty() != inventory.nodes[peers.nodes.front()].facts.empty();
            if (peers.nodes.size() == mostPeers || hasLessEvidence)
                break;
            // Many sites leave some ports down on every node.
            NodeProfile profile = profileOf(cloud, other, window);
            const auto isFault = [](const auto &fact) {
                return traitsOf(fact.first.property).kind == PropertyTraits::Kind::Fault
                    && fact.first.property != Property::PortDown;
            };
            if (!profile.isEmpty() && std::ranges::none_of(profile.facts, isFault)) {
                peers.nodes.push_back(other);
                peers.profiles.push_back(std::move(profile));
            }
        }
        if (!peers.nodes.empty())
            return peers;
    }
    return {};
}

void chooseAmongPeers(const Cloud &cloud, NodeId node, TimeRange window, bool wantsGroup, Comparison &comparison)
{
    const Peers peers = findPeers(cloud, node, window);
    if (peers.nodes.empty()) {
        comparison.reason
            = Tr::tr("The case has no other node with the same GPUs that is in service and reports no fault.");
        return;
    }
    const QString which
        = (peers.job.isEmpty() ? Tr::tr("%1 with the same GPUs and no reported fault; their load may differ")
                               : Tr::tr("%1 of job %2 with the same GPUs and no reported fault").arg("%1", peers.job))
              .arg(counted(peers.nodes.size(), Tr::tr("%1 node"), Tr::tr("%1 nodes")));
    NodeProfile typical = typicalOf(peers.profiles);
    if (wantsGroup) {
        std::tie(comparison.reference, comparison.referenceProfile) = std::pair(QString("peers"), std::move(typical));
        comparison.reason = Tr::tr("The reference is the median of %1.").arg(which);
        return;
    }
    const auto best = std::ranges::min_element(peers.profiles, {}, [&](const NodeProfile &profile) {
        double oddness = 0;
        for (const Difference &difference : differencesBetween(cloud.catalogue(), profile, typical))
            oddness += difference.weight;
        return oddness;
    });
    comparison.reference = cloud.inventory().name(peers.nodes[static_cast<std::size_t>(best - peers.profiles.begin())]);
    comparison.referenceProfile = *best;
    comparison.reason
        = (peers.nodes.size() > 1 ? Tr::tr("%1 is the most typical of %2.") : Tr::tr("%1 is the only choice: %2."))
              .arg(comparison.reference, which);
}

/// The node's own, else the first that there is.
NodeProfile goldenProfile(const Cloud &cloud, NodeId node, TimeRange window)
{
    NodeProfile profile = profileOf(cloud, node, window, Standing::Golden);
    for (const NodeId other : cloud.inventory().nodes.ids())
        profile = profile.isEmpty() ? profileOf(cloud, other, window, Standing::Golden) : std::move(profile);
    if (profile.isEmpty())
        refuse(Tr::tr("The case has no baseline. Import a good node's bundle with --as golden."));
    return profile;
}

} // namespace

Comparison compareNode(const Cloud &cloud, const QString &node, const QString &with, TimeRange window)
{
    const NodeId id = nodeNamed(cloud, node, window.to);
    Comparison comparison{cloud.inventory().name(id), with};
    if (with.isEmpty() || with == "peers") {
        comparison.reference.clear();
        chooseAmongPeers(cloud, id, window, !with.isEmpty(), comparison);
    } else if (with == "golden") {
        comparison.referenceProfile = goldenProfile(cloud, id, window);
        comparison.reason = Tr::tr("The reference is the golden baseline.");
    } else if (with.startsWith('-')) {
        const Duration shift = -orFail(readDuration(with));
        window.from = std::max(window.from, window.to - shift);
        comparison.referenceProfile = profileOf(cloud, id, {window.from - shift, window.to - shift});
        comparison.reason = Tr::tr("The reference is the same node, %1 earlier.").arg(durationText(shift));
    } else {
        const NodeId other = nodeNamed(cloud, with, window.to);
        comparison.reference = cloud.inventory().name(other);
        comparison.referenceProfile = profileOf(cloud, other, window);
        comparison.reason = Tr::tr("You chose %1 as the reference.").arg(comparison.reference);
    }
    comparison.profile = profileOf(cloud, id, window);
    comparison.differences = differencesBetween(cloud.catalogue(), comparison.profile, comparison.referenceProfile);
    comparison.faults = faultsOf(comparison.profile);
    return comparison;
}

} // namespace fabricscope
