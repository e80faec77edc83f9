#include "analysis/traffic.h"

namespace fabricscope {

constexpr int mostIpHops = 16;

Traffic::Traffic(Router &router)
    : m_router(router)
    , m_fabric(router.fabric())
    , m_certainties(m_fabric.links().size())
    , m_sent(router.inventory().ports.size())
    , m_arriving(m_fabric.switchCount())
    , m_stepNumbers(m_fabric.switchCount())
{
}

void Traffic::clear()
{
    for (const LinkId link : m_links) {
        m_certainties[link].reset();
        m_sent[m_fabric.links()[link].a] = 0;
        m_sent[m_fabric.links()[link].b] = 0;
    }
    m_links.clear();
    m_total = 0;
    m_faults = {};
}

void Traffic::send(PortId port, double amount, Certainty certainty)
{
    const bool isFirst = m_sent[port] == 0;
    m_sent[port] += amount;
    // Only a first use, or a routed one where some are merely possible, can change what is known of the link.
    if (!isFirst && (certainty == Certainty::Possible || !m_hasPossible))
        return;
    m_hasPossible = m_hasPossible || certainty == Certainty::Possible;
    const LinkId link = m_fabric.at(port).link;
    std::optional<Certainty> &known = m_certainties[link];
    if (!known)
        m_links.push_back(link);
    known = std::min(known.value_or(certainty), certainty);
}

void Traffic::addGroup(const std::vector<PortId> &ports)
{
    const Inventory &inventory = m_router.inventory();
    std::map<DeviceId, std::vector<PortId>> byLeaf;
    std::map<NodeId, std::vector<DeviceId>> leavesOfNode;
    for (const PortId port : ports) {
        byLeaf[m_fabric.at(port).peerDevice].push_back(port);
        leavesOfNode[inventory.nodeOf(port)].push_back(m_fabric.at(port).peerDevice);
    }
    if (leavesOfNode.size() < 2)
        return;
    Sources everyone;
    for (const auto &[leaf, members] : byLeaf)
        everyone.emplace_back(leaf, static_cast<double>(members.size()));

    const bool isByIp = m_router.ipRoutes().hasTable(byLeaf.begin()->first);
    const Certainty atHosts = m_router.followsTables() || isByIp ? Certainty::Routed : Certainty::Possible;
    Sources sources;
    for (const auto &[leaf, destinations] : byLeaf) {
        std::map<DeviceId, double> unrouted;
        for (const PortId destination : destinations) {
            const std::vector<DeviceId> &ownLeaves = leavesOfNode[inventory.nodeOf(destination)];
            sources = everyone;
            for (const DeviceId own : ownLeaves)
                std::ranges::lower_bound(sources, own, {}, &Sources::value_type::first)->second -= 1;
            std::erase_if(sources, [](const auto &source) { return source.second == 0; });
            for (auto &[source, amount] : sources)
                amount /= static_cast<double>(ports.size() - ownLeaves.size());
            m_total += 1;
            send(destination, 1, atHosts);
            if (isByIp || m_router.followsTables()) {
                isByIp ? followIpRoutes(sources, destination, unrouted) : followTables(sources, destination, unrouted);
                continue;
            }
            auto next = unrouted.begin(); // both are in order
            for (const auto &[source, amount] : sources) {
                next = unrouted.try_emplace(next, source, 0);
                (next++)->second += amount;
            }
            send(m_fabric.at(destination).peer, 1, atHosts);
        }
        spread(unrouted, leaf);
    }
    if (m_spreader)
        m_spreader->finish();
}

/// The routes to one destination form a tree, so each switch is asked once however many sources lie behind it.
void Traffic::followTables(const Sources &sources, PortId destination, std::map<DeviceId, double> &unrouted)
{
    using enum Hop::Outcome;
    for (const auto &[source, amount] : sources) {
        m_arriving[source] += amount;
        m_branchStarts.push_back(m_steps.size());
        for (DeviceId here = source; m_stepNumbers[here] == 0;) {
            Hop &hop = m_steps.emplace_back(Step{here, m_router.nextHop(here, destination)}).hop;
            m_stepNumbers[here] = m_steps.size();
            if (hop.outcome != Forward)
                break;
            here = hop.next;
            if (m_stepNumbers[here] > m_branchStarts.back())
                hop.outcome = Loop;
        }
    }
    // A branch can only flow into earlier ones, so the last is emptied first.
    for (; !m_branchStarts.empty(); m_branchStarts.pop_back()) {
        for (const auto &[here, hop] : std::span(m_steps).subspan(m_branchStarts.back())) {
            const double amount = std::exchange(m_arriving[here], 0);
            m_stepNumbers[here] = 0;
            if (hop.out)
                send(hop.out, amount, Certainty::Routed);
            if (hop.outcome == Forward)
                m_arriving[hop.next] += amount;
            else if (hop.outcome != Arrived)
                m_faults.add(here, hop, destination);
            if (hop.outcome == NoTable) {
                unrouted[here] += amount;
                send(m_fabric.at(destination).peer, amount, Certainty::Possible);
            }
        }
        m_steps.resize(m_branchStarts.back());
    }
}

/// A link is only possible once a switch has had a choice, as the hash that decides is not known.
void Traffic::followIpRoutes(const Sources &sources, PortId destination, std::map<DeviceId, double> &unrouted)
{
    using Front = std::map<std::pair<DeviceId, Certainty>, double>;
    Front front;
    for (const auto &[source, amount] : sources)
        front[{source, Certainty::Routed}] = amount;
    send(m_fabric.at(destination).peer, 1, Certainty::Routed);
    for (int hops = 0; !front.empty(); ++hops) {
        for (const auto &[place, amount] : std::exchange(front, {})) {
            const auto [here, certainty] = place;
            if (here == m_fabric.at(destination).peerDevice)
                continue;
            const auto exits = m_router.ipRoutes().exitsOf(here, destination);
            if (!exits || exits->empty()) {
                m_faults.add(here, {exits ? Hop::Outcome::NoEntry : Hop::Outcome::NoTable}, destination);
                if (!exits)
                    unrouted[here] += amount;
                continue;
            }
            for (const auto &[port, share] : *exits) {
                const Certainty next = exits->size() > 1 ? Certainty::Possible : certainty;
                const DeviceId peer = m_fabric.at(port).peerDevice;
                send(port, amount * share, next);
                if (hops == mostIpHops || !m_fabric.isSwitch(peer))
                    m_faults.add(here, {hops == mostIpHops ? Hop::Outcome::Loop : Hop::Outcome::WrongHost, port},
                                 destination);
                else
                    front[{peer, next}] += amount * share;
            }
        }
    }
}

void Traffic::spread(const std::map<DeviceId, double> &sources, DeviceId destination)
{
    if (std::ranges::all_of(sources, [destination](const auto &source) { return source.first == destination; }))
        return;
    if (!m_spreader)
        m_spreader.emplace(m_fabric, [this](PortId port, double amount) { send(port, amount, Certainty::Possible); });
    m_spreader->add(sources, destination);
}

} // namespace fabricscope
