#pragma once

#include "analysis/finding.h"

namespace fabricscope {

/// What one switch does with a packet for one port.
struct Hop
{
    enum class Outcome : std::uint8_t { Forward, Arrived, NoTable, NoEntry, DeadPort, WrongHost, Loop, Disconnected };

    Outcome outcome = Outcome::NoTable;
    PortId out; // where it leaves by a cable
    DeviceId next;
};

/// The routes that ended badly, gathered so that one broken switch is one finding however many routes it breaks.
class RouteFaults
{
public:
    void add(DeviceId atSwitch, Hop hop, PortId destination);
    std::vector<Finding> findings(const Inventory &inventory, const Fabric &fabric) const;

private:
    std::map<std::tuple<Hop::Outcome, DeviceId, PortId>, std::vector<Component>> m_destinations;
};

/// The two ways through a network: by its tables, and by every shortest path. For one thread.
class Router
{
public:
    using Distances = IdVector<DeviceId, std::uint16_t>;
    static constexpr std::uint16_t unreachable = 0xffff;

    Router(const Inventory &inventory, const Network &network, RoutingMode mode);

    const Inventory &inventory() const { return m_inventory; }
    const Fabric &fabric() const { return m_network.fabric; }
    /// Under adaptive routing the tables clear no link.
    bool followsTables() const { return m_followsTables; }

    const IpRoutes &ipRoutes() const { return m_network.ipRoutes; }

    Hop nextHop(DeviceId atSwitch, PortId destination) const;
    /// In cables, from every switch.
    const Distances &distancesTo(DeviceId aSwitch);

private:
    const Inventory &m_inventory;
    const Network &m_network;
    bool m_followsTables;
    IdVector<DeviceId, Distances> m_distances;
};

} // namespace fabricscope
