#include "cloud/iproutes.h"

#include "cloud/precedence.h"
#include "core/containers.h"
#include "core/platform.h"

namespace fabricscope {

IpRoutes::Prefix IpRoutes::Prefix::cutTo(int newLength) const
{
    Prefix cut{vrf, newLength, bytes};
    for (int bit = newLength; bit < 128; ++bit)
        cut.bytes.at(bit / 8) &= static_cast<std::uint8_t>(~(0x80U >> (bit % 8)));
    return cut;
}

IpRoutes::IpRoutes(const Inventory &inventory, const Fabric &fabric, const std::vector<Sourced<RouteRecord>> &routes,
                   Time moment)
    : m_fabric(fabric)
{
    QHash<QString, const Batch *> best;
    for (const auto &[batch, route] : routes) {
        const Batch *&known = best[route.device];
        known = !known || precedence(*batch, moment) < precedence(*known, moment) ? batch : known;
    }
    QHash<QString, PortId> ports;
    for (const auto &[batch, route] : routes) {
        const std::vector<Component> named = precedence(*batch, moment) == precedence(*best[route.device], moment)
            ? inventory.lookUp(route.device)
            : std::vector<Component>();
        const auto device
            = std::ranges::find_if(named, [&fabric](Component each) { return fabric.isSwitch(each.device()); });
        const bool isV4 = !route.prefix.contains(':');
        Prefix prefix{route.vrf,
                      route.prefix.contains('/') ? route.prefix.section('/', 1).toInt() + (isV4 ? 96 : 0) : 128};
        if (device == named.end() || prefix.length < 0 || prefix.length > 128
            || !readIpv6((isV4 ? "::ffff:" : "") + route.prefix.section('/', 0, 0), prefix.bytes))
            continue;
        const QString portName = route.device + '/' + route.port;
        if (!ports.contains(portName))
            ports[portName] = route.port.isEmpty() ? PortId() : inventory.findPort(route.device, route.port);
        const PortId port = ports[portName];
        Table &table = m_tables[device->device()];
        table.lengths.insert(prefix.length);
        Route &known = table.routes[prefix.cutTo(prefix.length)];
        if (port && fabric.at(port).link)
            known.exits.push_back({port, static_cast<double>(route.weight)});
        else
            known.leavesOtherwise = known.leavesOtherwise || !route.port.isEmpty();
        if (!route.isConnected || route.prefix.startsWith("fe80"))
            continue;
        if (port)
            table.byPort.emplace(port, prefix);
        else if (route.port.startsWith("lo", Qt::CaseInsensitive))
            table.ofOthers.push_back(prefix);
        else if (route.port.startsWith("vlan", Qt::CaseInsensitive) || route.port.startsWith("br"))
            table.ofOthers.insert(table.ofOthers.begin(), prefix);
    }
}

std::optional<std::vector<IpRoutes::Exit>> IpRoutes::exitsOf(DeviceId atSwitch, PortId destination) const
{
    const auto here = m_tables.find(atSwitch);
    const auto last = m_tables.find(m_fabric.at(destination).peerDevice);
    if (here == m_tables.end() || last == m_tables.end())
        return std::nullopt;
    // The host's own network if its port has one; else that of a VLAN, or the loopback at which a tunnel ends.
    std::vector<Prefix> candidates = last->second.ofOthers;
    if (const auto own = last->second.byPort.find(m_fabric.at(destination).peer); own != last->second.byPort.end())
        candidates.insert(candidates.begin(), own->second);
    for (const Prefix &candidate : candidates) {
        const Route *route = nullptr;
        for (auto length = here->second.lengths.lower_bound(candidate.length);
             !route && length != here->second.lengths.end(); ++length) {
            const auto found = here->second.routes.find(candidate.cutTo(*length));
            route = found == here->second.routes.end() ? nullptr : &found->second;
        }
        if (route ? route->leavesOtherwise && route->exits.empty()
                  : !candidate.vrf.isEmpty() || !last->second.byPort.contains(m_fabric.at(destination).peer))
            continue;
        std::vector<Exit> exits = route ? route->exits : std::vector<Exit>();
        double total = 0;
        for (const Exit &exit : exits)
            total += exit.share;
        for (Exit &exit : exits)
            exit.share /= total;
        return exits;
    }
    return std::nullopt;
}

} // namespace fabricscope
