#pragma once

#include "cloud/fabric.h"

#include <set>

namespace fabricscope {

/// Each Ethernet switch's IP routes at one moment.
class IpRoutes
{
public:
    struct Exit
    {
        PortId port;
        double share = 1;
    };

    IpRoutes(const Inventory &inventory, const Fabric &fabric, const std::vector<Sourced<RouteRecord>> &routes,
             Time moment);

    bool isEmpty() const { return m_tables.empty(); }
    bool hasTable(DeviceId aSwitch) const { return m_tables.contains(aSwitch); }
    /// The cabled ports by which it sends traffic for a host's port on another switch; none for a black hole.
    /// Nothing if the routes do not tell.
    std::optional<std::vector<Exit>> exitsOf(DeviceId atSwitch, PortId destination) const;

private:
    struct Prefix
    {
        QString vrf;
        int length = 0;
        std::array<std::uint8_t, 16> bytes{}; // IPv4 as IPv6 maps it

        Prefix cutTo(int newLength) const;
        bool operator<(const Prefix &other) const
        {
            return std::tie(vrf, length, bytes) < std::tie(other.vrf, other.length, other.bytes);
        }
    };

    struct Route
    {
        std::vector<Exit> exits;
        bool leavesOtherwise = false; // by a tunnel, a bond or a port with no known cable
    };

    struct Table
    {
        std::map<Prefix, Route> routes;
        std::set<int, std::greater<>> lengths;
        std::map<PortId, Prefix> byPort; // its connected networks
        std::vector<Prefix> ofOthers;    // those of its VLANs, and last its loopbacks
    };

    const Fabric &m_fabric;
    std::map<DeviceId, Table> m_tables;
};

} // namespace fabricscope
