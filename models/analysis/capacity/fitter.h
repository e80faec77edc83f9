#pragma once

#include "analysis/capacity/poolstate.h"
#include "analysis/capacity/request.h"

namespace fabricscope {

/// What keeps a GPU from a request, in the order of the funnel.
enum class Constraint { Allocated, Health, Partition, Type, GpuMemory, Reservation, Host, Shape, Locality };

constexpr std::size_t constraintCount = static_cast<std::size_t>(Constraint::Locality) + 1;

/// How many GPUs a request can use on each node and in each domain, as jobs end and time passes.
class Fitter
{
public:
    struct Yield
    {
        int unallocated = 0;
        int healthy = 0;
        int usable = 0;
        Constraint restLostTo = Constraint::Shape; // the healthy ones that are not usable
    };

    /// The pool must outlive it. Throws Failure if the case cannot tell which nodes suit the request.
    Fitter(const Cloud &cloud, const Pool &pool, const Request &request, const std::vector<Domain> &domains);

    /// Before any of the calls below.
    void startFrom(PoolState state);

    const Request &request() const { return m_request; }
    const PoolState &state() const { return m_state; }
    Yield yieldOf(NodeId node) const { return yieldOf(node, m_state.slots[node]); }
    /// What the end of all its jobs would add.
    int gainIfEmpty(NodeId node) const;
    int usableIn(std::size_t domain) const { return m_totals[domain]; }
    std::size_t bestDomain() const;
    int largest() const { return m_totals.empty() ? 0 : m_totals[bestDomain()]; }
    /// The reservation that keeps the request off a node, if one does.
    const Reservation *reservationInWay(NodeId node) const;

    void end(const Holder &use) { change(use, -1); }
    void revive(const Holder &use) { change(use, 1); }
    /// For reservations. Drains are taken to last.
    void advanceTo(Time moment);

private:
    Yield yieldOf(NodeId id, const Slot &slot) const;
    void change(const Holder &use, int sign);
    void recount(NodeId node);

    const Pool &m_pool;
    Request m_request;
    IdVector<NodeId, std::optional<Constraint>> m_barriers; // that no job's end lifts
    IdVector<NodeId, std::vector<std::size_t>> m_domainsOf;
    PoolState m_state;
    IdVector<NodeId, int> m_usable;
    std::vector<int> m_totals;
};

} // namespace fabricscope
