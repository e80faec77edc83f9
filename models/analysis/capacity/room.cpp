#include "analysis/capacity/room.h"

#include <set>

namespace fabricscope {

namespace {

/// Branch and bound in one domain. A job's potential is all that its nodes could add, which no set can exceed in sum.
class RoomSearch
{
public:
    RoomSearch(Fitter &fitter, const Domain &domain, std::size_t number, std::int64_t &stepsLeft)
        : m_fitter(fitter)
        , m_number(number)
        , m_stepsLeft(stepsLeft)
    {
        std::map<const Holder *, int> potentials;
        for (const NodeId node : domain.nodes) {
            const int gain = fitter.gainIfEmpty(node);
            const std::vector<const Holder *> &holders = fitter.state().slots[node].holders;
            m_mostGain += holders.empty() ? 0 : gain;
            for (const Holder *use : gain > 0 ? std::span(holders) : std::span<const Holder *const>())
                potentials[use] += gain;
        }
        m_candidates.assign(potentials.begin(), potentials.end());
        std::ranges::stable_sort(m_candidates, {},
                                 [](const auto &each) { return std::pair(-each.second, each.first->gpuCount()); });
        m_sums.push_back(0);
        for (const auto &[use, potential] : m_candidates)
            m_sums.push_back(m_sums.back() + potential);
    }

    /// Only a set of fewer than `toBeat` jobs.
    std::optional<std::vector<const Holder *>> find(std::size_t toBeat)
    {
        m_missing = m_fitter.request().gpus - m_fitter.usableIn(m_number);
        if (m_mostGain < m_missing)
            return std::nullopt;
        m_toBeat = toBeat;
        descend(0, 0);
        return m_best;
    }

private:
    void descend(std::size_t first, int potential)
    {
        if (m_fitter.usableIn(m_number) >= m_fitter.request().gpus) {
            std::tie(m_best, m_toBeat) = std::pair(m_chosen, m_chosen.size());
            return;
        }
        for (std::size_t i = first; i < m_candidates.size() && m_chosen.size() + 1 < m_toBeat; ++i) {
            const std::size_t last = i + std::min(m_candidates.size() - i, m_toBeat - m_chosen.size() - 1);
            if (potential + m_sums[last] - m_sums[i] < m_missing || (m_best && --m_stepsLeft < 0))
                return;
            m_fitter.end(*m_chosen.emplace_back(m_candidates[i].first));
            descend(i + 1, potential + m_candidates[i].second);
            m_fitter.revive(*m_chosen.back());
            m_chosen.pop_back();
            if (!m_best && --m_stepsLeft < 0)
                return;
        }
    }

    Fitter &m_fitter;
    std::size_t m_number;
    std::int64_t &m_stepsLeft;
    std::vector<std::pair<const Holder *, int>> m_candidates;
    std::vector<int> m_sums; // of the potentials before each
    int m_mostGain = 0;
    int m_missing = 0;
    std::size_t m_toBeat = 0;
    std::vector<const Holder *> m_chosen;
    std::optional<std::vector<const Holder *>> m_best;
};

} // namespace

std::optional<Room> findRoom(Fitter &fitter, const std::vector<Domain> &domains)
{
    const auto gpusOf = [](const std::vector<const Holder *> &jobs) {
        int count = 0;
        for (const Holder *use : jobs)
            count += use->gpuCount();
        return count;
    };
    std::int64_t stepsLeft = 50'000;
    std::optional<Room> room;
    for (std::size_t i = 0; i < domains.size(); ++i) {
        // As many jobs are better if they are smaller.
        const auto jobs = RoomSearch(fitter, domains[i], i, stepsLeft)
                              .find(room ? room->jobs.size() + 1 : std::numeric_limits<std::size_t>::max());
        if (jobs && (!room || jobs->size() < room->jobs.size() || gpusOf(*jobs) < gpusOf(room->jobs)))
            room = {*jobs, domains[i].name};
    }
    if (room)
        room->isFewest = stepsLeft >= 0;
    return room;
}

std::optional<Time> earliestFit(Fitter fitter, const Pool &pool)
{
    const Time start = fitter.state().moment;
    std::map<Time, std::set<const Holder *>> endings;
    for (const Slot &slot : fitter.state().slots) {
        for (const Holder *use : slot.holders) {
            if (const Job &job = *use->job; job.start && job.timeLimitMinutes)
                endings[std::max(start, *job.start + std::chrono::minutes(*job.timeLimitMinutes))].insert(use);
        }
    }
    for (const Reservation &reservation : pool.reservations) {
        for (const Time edge : {reservation.during.from, reservation.during.to}) {
            if (edge > start && edge < TimeRange::always().to)
                endings[edge];
        }
    }
    for (const auto &[time, jobs] : endings) {
        for (const Holder *use : jobs)
            fitter.end(*use);
        fitter.advanceTo(time);
        if (fitter.largest() >= fitter.request().gpus)
            return time;
    }
    return std::nullopt;
}

} // namespace fabricscope
