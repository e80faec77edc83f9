#include "demo/load.h"

namespace fabricscope::demo {

Load::Load(const FatTree &tree, const Schedule &schedule, const DemoOptions &options)
    : m_activitiesOnNode(tree.nodeCount())
    , m_shares(indexOf({tree.switchCount(), 1}))
    , m_isDrill(options.fault != Fault::Story)
    , m_isAdaptive(options.isAdaptive || tree.isRoce())
{
    for (const Run &run : schedule.runs) {
        if (!run.start || (run.end && *run.end < telemetrySpan.from))
            continue;
        for (const int node : run.nodes)
            m_activitiesOnNode[node].push_back(m_activities.size());
        m_activities.push_back({&run});
        route(tree, m_activities.size() - 1);
    }
    const Run &slowRun = schedule.runs[schedule.slowRun];
    chooseFaults(tree, slowRun);
    if (Random random(~options.seed); m_isDrill)
        m_incident = randomIncident(options.fault, slowRun.nodes, leafPortsOf(tree, slowRun), random);
    const std::vector<bool> isVictim = findVictims(tree, slowRun);
    for (std::size_t i = 0; i < m_activities.size(); ++i)
        setPace(m_activities[i], isVictim[i], m_activities[i].run == &schedule.runs[schedule.hotRun]);
}

std::vector<SwitchPort> Load::leafPortsOf(const FatTree &tree, const Run &run) const
{
    std::vector<SwitchPort> leafPorts;
    for (int leaf = 0; leaf <= FatTree::leafPortOf(tree.nodeCount() * gpusPerNode - 1).device; ++leaf) {
        for (int number = 1; number <= FatTree::radix; ++number) {
            if (std::ranges::any_of(m_shares[indexOf({leaf, number})],
                                    [&](const auto &share) { return m_activities[share.first].run == &run; }))
                leafPorts.push_back({leaf, number});
        }
    }
    return leafPorts;
}

std::vector<bool> Load::findVictims(const FatTree &tree, const Run &slowRun) const
{
    std::vector<bool> isVictim;
    for (const Activity &activity : m_activities) {
        isVictim.push_back(
            (m_incident.fault == Fault::Workload && activity.run == &slowRun)
            || std::ranges::any_of(activity.run->nodes, [this](int node) { return m_incident.hitsNode(node); }));
    }
    for (int number = 1; number <= FatTree::radix; ++number) {
        const SwitchPort port{m_incident.port.device, number};
        for (const SwitchPort end : {port, tree.peerOf(port).value_or(port)}) {
            for (const auto &[activity, share] : m_shares[indexOf(end)])
                isVictim[activity] = isVictim[activity] || m_incident.hitsPort(port);
        }
    }
    return isVictim;
}

void Load::forward(const FatTree &tree, std::size_t activity, int device, int adapter, double share)
{
    const auto send = [&](SwitchPort out, double part) {
        Shares &shares = m_shares[indexOf(out)];
        if (shares.empty() || shares.back().first != activity)
            shares.emplace_back(activity, 0);
        shares.back().second += part;
        if (const auto next = tree.peerOf(out))
            forward(tree, activity, next->device, adapter, part);
    };
    const SwitchPort routed{device, tree.outPort(device, adapter)};
    const std::optional<SwitchPort> next = tree.peerOf(routed);
    if (!m_isAdaptive || !next) {
        send(routed, share);
        return;
    }
    // Up, any spine will do; down, any of the cables to that leaf.
    std::vector<SwitchPort> ways;
    for (int number = 1; number <= FatTree::radix; ++number) {
        if (const auto peer = tree.peerOf({device, number});
            peer && (next->device > device || peer->device == next->device))
            ways.push_back({device, number});
    }
    for (const SwitchPort way : ways)
        send(way, share / static_cast<double>(ways.size()));
}

void Load::route(const FatTree &tree, std::size_t activity)
{
    const std::vector<int> &nodes = m_activities[activity].run->nodes;
    const double share = 1 / static_cast<double>(std::max<std::size_t>(nodes.size() - 1, 1));
    for (int rail = 0; rail < gpusPerNode; ++rail) {
        for (const int from : nodes) {
            for (const int to : nodes) {
                if (from != to)
                    forward(tree, activity, FatTree::leafPortOf(from * gpusPerNode + rail).device,
                            to * gpusPerNode + rail, share);
            }
        }
    }
}

void Load::chooseFaults(const FatTree &tree, const Run &slowRun)
{
    const auto usersOf = [&](SwitchPort port) {
        Shares users = m_shares[indexOf(port)];
        const Shares &back = m_shares[indexOf(tree.peerOf(port).value())];
        users.insert(users.end(), back.begin(), back.end());
        return users;
    };
    const auto isSlowRuns = [&](const auto &share) { return m_activities[share.first].run == &slowRun; };
    const int leaf = FatTree::leafPortOf(slowRun.nodes[slowRun.nodes.size() / 2] * gpusPerNode + 2).device;
    std::size_t mostUsers = 0;
    std::size_t fewestUsers = m_activities.size() * 2;
    for (int number = FatTree::nodesPerUnit + 1; number <= FatTree::radix; ++number) {
        const Shares users = usersOf({leaf, number});
        const bool isCrossed = std::ranges::any_of(users, isSlowRuns);
        if (isCrossed && users.size() > mostUsers)
            std::tie(mostUsers, m_incident.port) = std::pair(users.size(), SwitchPort{leaf, number});
        if (const std::size_t weight = users.size() + (isCrossed ? m_activities.size() : 0); weight < fewestUsers)
            std::tie(fewestUsers, m_noisyPort) = std::pair(weight, SwitchPort{leaf + 3, number});
    }
}

void Load::setPace(Activity &activity, bool isVictim, bool isHot) const
{
    constexpr std::size_t scrapesBetweenCheckpoints = 50;
    for (std::size_t scrape = 0; scrape < scrapeCount; ++scrape) {
        const Time time = timeOf(scrape);
        const double slowdown
            = (isVictim && m_incident.isOn(time) ? m_incident.pace : 1) * (isHot && time >= overheating ? 0.86 : 1);
        activity.pace.push_back(activity.run->isRunningAt(time) ? slowdown : 0);
        activity.isCheckpointing.push_back(
            (scrape + static_cast<std::size_t>(activity.run->id) * 7) % scrapesBetweenCheckpoints == 0);
    }
}

const Load::Activity *Load::activityOn(int gpu, std::size_t scrape) const
{
    for (const std::size_t index : m_activitiesOnNode[gpu / gpusPerNode]) {
        const Activity &activity = m_activities[index];
        const int place = gpu % gpusPerNode - activity.run->firstGpu;
        if (activity.pace[scrape] > 0 && place >= 0 && place < activity.run->gpusOnEach)
            return &activity;
    }
    return nullptr;
}

double Load::sentBy(SwitchPort port, std::size_t scrape) const
{
    double rate = 0;
    for (const auto &[index, share] : m_shares[indexOf(port)]) {
        const Activity &activity = m_activities[index];
        rate += share * activity.pace[scrape] * (activity.isCheckpointing[scrape] ? 0.3 : 1)
            * (11e9 - 1.5e9 * activity.run->tenant);
    }
    if (!m_incident.isOn(timeOf(scrape))
        || (m_incident.fault != Fault::Congestion && m_incident.fault != Fault::Uneven))
        return rate;
    // Traffic that the scheduler knows nothing of fills the link, or that of half its siblings does.
    const bool isDrained = m_incident.fault == Fault::Uneven && port.device == m_incident.port.device
        && port.number > FatTree::nodesPerUnit && port.number % 2 == m_incident.port.number % 2;
    return m_incident.hitsPort(port) ? 46e9 : isDrained ? 0 : rate;
}

} // namespace fabricscope::demo
