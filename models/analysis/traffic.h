#pragma once

#include "analysis/router.h"
#include "analysis/spreader.h"

namespace fabricscope {

/// Where traffic goes if each port of a group sends as much to every other that is not on its own node.
class Traffic
{
public:
    explicit Traffic(Router &router);
    Traffic(const Traffic &) = delete;
    Traffic &operator=(const Traffic &) = delete;

    /// The ports are cabled to switches of one subnet.
    void addGroup(const std::vector<PortId> &ports);
    /// Forgets all, in time proportional to what was added.
    void clear();

    /// In the order in which they were met.
    const std::vector<LinkId> &links() const { return m_links; }
    Certainty certaintyOf(LinkId link) const { return m_certainties[link].value_or(Certainty::Possible); }
    /// In units of what one port sends.
    double sentBy(PortId port) const { return m_sent[port]; }
    double total() const { return m_total; }
    const RouteFaults &faults() const { return m_faults; }

private:
    struct Step
    {
        DeviceId at;
        Hop hop;
    };
    using Sources = std::vector<std::pair<DeviceId, double>>;

    void followTables(const Sources &sources, PortId destination, std::map<DeviceId, double> &unrouted);
    void followIpRoutes(const Sources &sources, PortId destination, std::map<DeviceId, double> &unrouted);
    void spread(const std::map<DeviceId, double> &sources, DeviceId destination);
    void send(PortId port, double amount, Certainty certainty);

    Router &m_router;
    const Fabric &m_fabric;
    std::vector<LinkId> m_links;
    IdVector<LinkId, std::optional<Certainty>> m_certainties;
    IdVector<PortId, double> m_sent;
    double m_total = 0;
    bool m_hasPossible = false;
    RouteFaults m_faults;
    std::optional<Spreader> m_spreader;

    // Scratch space, all zero between destinations.
    IdVector<DeviceId, double> m_arriving;
    IdVector<DeviceId, std::size_t> m_stepNumbers;
    std::vector<Step> m_steps;
    std::vector<std::size_t> m_branchStarts;
};

} // namespace fabricscope
