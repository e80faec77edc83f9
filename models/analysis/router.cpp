#include "analysis/router.h"

namespace fabricscope {

void RouteFaults::add(DeviceId atSwitch, Hop hop, PortId destination)
{
    std::vector<Component> &destinations = m_destinations[{hop.outcome, atSwitch, hop.out}];
    if (destinations.empty() || (hop.outcome != Hop::Outcome::NoTable && destinations.back() != Component(destination)))
        destinations.emplace_back(destination);
}

std::vector<Finding> RouteFaults::findings(const Inventory &inventory, const Fabric &fabric) const
{
    using enum Finding::Kind;
    std::vector<Finding> findings;
    std::vector<Component> withoutTable;
    for (const auto &[fault, destinations] : m_destinations) {
        const auto &[outcome, atSwitch, out] = fault;
        const QString place = inventory.name(atSwitch);
        const QString lost = listBriefly(namesOf(inventory, destinations));
        switch (outcome) {
        case Hop::Outcome::NoTable:
            withoutTable.emplace_back(atSwitch);
            break;
        case Hop::Outcome::NoEntry:
            findings.push_back({BlackHole, {atSwitch}, Tr::tr("Black hole: %1 has no route to %2.").arg(place, lost)});
            break;
        case Hop::Outcome::DeadPort:
            findings.push_back(
                {BlackHole,
                 {atSwitch},
                 Tr::tr("Black hole: %1 sends traffic for %2 to a port with no cable.").arg(place, lost)});
            break;
        case Hop::Outcome::WrongHost:
            findings.push_back(
                {Misdelivery,
                 {out},
                 Tr::tr("%1 delivers traffic for %2 to %3. The tables and the cabling may be of different times.")
                     .arg(place, lost, inventory.name(fabric.at(out).peer))});
            break;
        case Hop::Outcome::Loop:
            findings.push_back({Loop,
                                {out},
                                Tr::tr("Routing loop: %1 sends traffic for %2 back to %3.")
                                    .arg(place, lost, inventory.name(fabric.at(out).peerDevice))});
            break;
        case Hop::Outcome::Disconnected:
            findings.push_back({Disconnected, {atSwitch}, Tr::tr("No cables lead from %1 to %2.").arg(place, lost)});
            break;
        case Hop::Outcome::Forward:
        case Hop::Outcome::Arrived:
            break;
        }
    }
    if (!withoutTable.empty()) {
        findings.push_back(
            {MissingTable, withoutTable,
             Tr::tr("The case has no forwarding table for %1, so every shortest path from there is possible.")
                 .arg(listBriefly(namesOf(inventory, withoutTable)))});
    }
    return findings;
}

Router::Router(const Inventory &inventory, const Network &network, RoutingMode mode)
    : m_inventory(inventory)
    , m_network(network)
    , m_followsTables(mode != RoutingMode::Adaptive && !network.routes.isEmpty())
    , m_distances(network.fabric.switchCount())
{
}

Hop Router::nextHop(DeviceId atSwitch, PortId destination) const
{
    using enum Hop::Outcome;
    const Lid lid = fabric().lidOf(destination);
    if (lid == Lid::None || !m_network.routes.hasTable(atSwitch))
        return {NoTable};
    const std::uint8_t number = m_network.routes.outPort(atSwitch, lid);
    if (number == ForwardingTable::noRoute)
        return {NoEntry};
    const auto [out, next] = fabric().exitOf(atSwitch, number);
    if (!out)
        return {DeadPort};
    return {fabric().isSwitch(next) ? Forward : fabric().at(out).peer == destination ? Arrived : WrongHost, out, next};
}

const Router::Distances &Router::distancesTo(DeviceId aSwitch)
{
    Distances &distances = m_distances[aSwitch];
    if (!distances.empty())
        return distances;
    distances.assign(m_distances.size(), unreachable);
    distances[aSwitch] = 0;
    std::vector<DeviceId> queue{aSwitch};
    for (std::size_t i = 0; i < queue.size() && queue.size() < distances.size(); ++i) {
        const auto next = static_cast<std::uint16_t>(distances[queue[i]] + 1);
        for (const Trunk &trunk : fabric().trunksOf(queue[i])) {
            if (distances[trunk.to] == unreachable) {
                distances[trunk.to] = next;
                queue.push_back(trunk.to);
            }
        }
    }
    return distances;
}

} // namespace fabricscope
