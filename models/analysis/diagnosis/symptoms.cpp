#include "analysis/diagnosis/symptoms.h"

#include "analysis/diagnosis/peers.h"

#include <cmath>

namespace fabricscope {

using namespace std::chrono_literals;

namespace {

constexpr Duration longestLead = 3min; // by which a cause may show before the job feels it

/// Tests the rows of one grid by one rule.
class Examiner
{
public:
    Examiner(const Rule &rule, const Readings &readings, const Pace &pace)
        : m_rule(rule)
        , m_grid(readings.grid.value())
        , m_pace(pace)
        , m_onset(pace.onset.value())
        , m_slack(samplesOfSlack
                  * std::max(pace.step, m_grid.columnCount() > 1 ? m_grid.timeOf(1) - m_grid.timeOf(0) : Duration()))
        // The healthy side of the peers, so that a rack that fails together still stands out.
        , m_peers(quantilesOf(readings, rule.test == Rule::Test::Falls ? 0.75 : 0.5).values)
    {
        for (std::size_t column = 0; column < m_grid.columnCount(); ++column) {
            const Time time = m_grid.timeOf(column);
            m_phases.push_back(pace.failure && time >= *pace.failure - m_slack ? Phase::Slow
                                   : pace.phases.empty()                       ? Phase::Usual
                                                                               : pace.phaseAt(time));
            if (m_phases.back() == Phase::Usual && time < m_onset - m_slack)
                m_before.push_back(column);
        }
    }

    std::optional<Symptom> examine(std::size_t row)
    {
        const std::span<const float> cells = m_grid.row(row);
        if (!m_pace.isFromStart && m_rule.test != Rule::Test::Stops && !m_rule.mayBeLeftIn(cells))
            return std::nullopt;
        const auto [usual, spread] = ownPastOf(cells);
        m_odd.clear();
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const double peers = m_peers[column];
            const bool isCounted = m_phases[column] != Phase::Aside || m_rule.needs == Rule::Needs::Once;
            const bool hasPast = !m_pace.isFromStart;
            if (isCounted && (!hasPast || leaves(cells[column], usual, spread))
                && ((hasPast && m_rule.against == Rule::Against::OwnPast) || leavesPeers(cells[column], peers)))
                m_odd.push_back(column);
        }
        if (m_odd.empty())
            return std::nullopt;
        m_odd.erase(m_odd.begin(), m_odd.begin() + static_cast<std::ptrdiff_t>(beginning()));
        return persists(cells, usual, spread) ? std::optional(describe(cells, usual)) : std::nullopt;
    }

private:
    /// The median, and how far from it the ordinary readings reach.
    std::pair<double, double> ownPastOf(std::span<const float> cells)
    {
        m_scratch.clear();
        for (const std::size_t column : m_before) {
            if (!std::isnan(cells[column]))
                m_scratch.push_back(cells[column]);
        }
        if (m_scratch.empty())
            return {noReading, 0};
        auto from = m_scratch.begin();
        const double low = nextQuantile(m_scratch, from, 0.25, 0);
        const double median = nextQuantile(m_scratch, from, 0.5, 0);
        return {median, m_rule.needs == Rule::Needs::Once ? 0 : 3 * (nextQuantile(m_scratch, from, 0.75, 0) - low)};
    }

    bool leaves(double value, double usual, double spread) const
    {
        return m_rule.test == Rule::Test::Stops
            ? std::isnan(value) && !std::isnan(usual) && m_pace.outcome >= Outcome::Stalled
            : m_rule.isLeft(value, usual, spread);
    }

    /// A factor below one asks only that a level holds, which is odd where the peers' has fallen.
    bool leavesPeers(double value, double peers) const
    {
        return m_rule.test == Rule::Test::Rises && m_rule.factor < 1 ? value > 1.08 * peers : leaves(value, peers, 0);
    }

    /// The index into m_odd from which odd readings best outnumber ordinary ones.
    std::size_t beginning() const
    {
        const bool isOnce = m_rule.needs == Rule::Needs::Once;
        std::size_t best = m_odd.size() - 1;
        double score = 0;
        double bestScore = 0;
        for (std::size_t i = m_odd.size() - 1; i-- > 0;) {
            score += 1;
            for (std::size_t column = m_odd[i] + 1; column < m_odd[i + 1]; ++column) {
                const bool isEarly = m_grid.timeOf(column) < m_onset - (isOnce ? m_slack : Duration());
                score -= m_phases[column] == Phase::Aside        ? 0
                    : isEarly                                    ? 1
                    : m_phases[column] == Phase::Slow && !isOnce ? 0.3
                                                                 : 0;
            }
            if (score > bestScore)
                std::tie(best, bestScore) = std::pair(i, score);
        }
        return best;
    }

    /// It fills enough of the slowdown, and was much rarer before.
    bool persists(std::span<const float> cells, double usual, double spread) const
    {
        const auto later = std::span(m_phases).subspan(m_odd.front());
        const auto slow = static_cast<double>(std::ranges::count(later, Phase::Slow));
        const auto odd = static_cast<double>(
            std::ranges::count_if(m_odd, [this](std::size_t column) { return m_phases[column] == Phase::Slow; }));
        const std::span earlier(m_before.begin(), std::ranges::lower_bound(m_before, m_odd.front()));
        const auto oddEarlier = static_cast<double>(
            std::ranges::count_if(earlier, [&](std::size_t column) { return leaves(cells[column], usual, spread); }));
        const double shareEarlier = m_rule.against == Rule::Against::PastAndPeers
            ? 0
            : oddEarlier / std::max(1.0, static_cast<double>(earlier.size()));
        if (m_rule.needs == Rule::Needs::Once)
            return static_cast<double>(m_odd.size()) > 4 * shareEarlier * slow;
        // Missed scrapes come back.
        const double leastShare = m_rule.test == Rule::Test::Stops || m_pace.isFromStart
            ? 0.8
            : std::max(0.3, std::min(0.8, 4 * shareEarlier));
        return odd >= samplesOfSlack && odd >= leastShare * slow;
    }

    Timing timingFrom(std::size_t first) const
    {
        // A checkpoint at the onset hides when it began.
        std::size_t column = first;
        while (column > 0 && m_phases[column - 1] == Phase::Aside)
            --column;
        return timingOf(m_pace, m_rule.on, m_grid.timeOf(first), m_grid.timeOf(column), m_slack);
    }

    Symptom describe(std::span<const float> cells, double usual)
    {

        std::vector<double> values;
        std::vector<double> peers;
        for (const std::size_t column : m_odd) {
            values.push_back(std::isnan(cells[column]) ? 0 : cells[column]);
            peers.push_back(std::isnan(m_peers[column]) ? 0 : m_peers[column]);
        }
        Symptom symptom{.rule = &m_rule,
                        .since = m_grid.timeOf(m_odd.front()),
                        .timing = timingFrom(m_odd.front()),
                        .usual = m_pace.isFromStart ? quantile(peers, 0.5) : usual,
                        .value = quantile(values, 0.5),
                        .count = m_odd.size()};
        // Of two that are alike otherwise, the one that is further past the bar comes first.
        const double bar = std::max(symptom.usual * m_rule.factor, symptom.usual + m_rule.floor);
        const double nearness = m_rule.test == Rule::Test::Rises ? bar / symptom.value
            : m_rule.test == Rule::Test::Falls                   ? symptom.value / symptom.usual
                                                                 : 0;
        symptom.weight = m_rule.weight * weightOf(symptom.timing) * (1 - std::min(nearness, 1.0) / 10);
        // Of two that are in step, the one that began nearer to the onset comes first.
        if (symptom.timing == Timing::InStep && m_slack > Duration())
            symptom.weight
                *= 1 - std::min(1.0, secondsOf(std::chrono::abs(symptom.since - m_onset)) / secondsOf(m_slack)) / 8;
        // An event that keeps coming is more than a late one.
        if (m_rule.needs == Rule::Needs::Once && m_rule.test == Rule::Test::Rises && symptom.timing == Timing::Later
            && m_odd.size() >= samplesOfSlack)
            symptom.weight *= 1.5;
        return symptom;
    }

    const Rule &m_rule;
    const SeriesGrid &m_grid;
    const Pace &m_pace;
    Time m_onset;
    Duration m_slack;
    std::vector<double> m_peers;
    std::vector<Phase> m_phases;
    std::vector<std::size_t> m_before; // columns at the usual pace, before the onset
    std::vector<std::size_t> m_odd;    // columns of the row in hand
    std::vector<float> m_scratch;
};

} // namespace

Timing timingOf(const Pace &pace, Rule::On on, Time since, Time hiddenFrom, Duration slack)
{
    if (pace.isFromStart)
        return Timing::Throughout;
    const Time onset = pace.onset.value();
    // A job fails when a watchdog runs out, after ten minutes by default. A bad link is felt at once.
    const Duration lead = pace.failure ? 10min + longestLead : on == Rule::On::Ports ? Duration() : longestLead;
    if (since < onset - slack)
        return since < onset - slack - lead ? Timing::LongBefore : Timing::JustBefore;
    return hiddenFrom <= onset + slack ? Timing::InStep : pace.fallsAt(since) ? Timing::WithLaterFall : Timing::Later;
}

double weightOf(Timing timing)
{
    return std::array{1.0, 0.85, 0.65, 0.4, 0.4, 0.8, 0.75}.at(static_cast<std::size_t>(timing));
}

std::vector<Examination> examine(const Cloud &cloud, std::span<const Rule *const> rules,
                                 const std::vector<Component> &components, const Pace &pace, TimeRange window)
{
    const Readings readings = readGrid(cloud, cloud.catalogue().find(rules.front()->signal), components, window);
    std::vector<Examination> examinations;
    for (const Rule *rule : rules) {
        Examination &result
            = examinations.emplace_back(Examination{rule, readings.rows.size() + readings.zeros.size()});
        if (!readings.grid)
            continue;
        Examiner examiner(*rule, readings, pace);
        for (std::size_t row = 0; row < readings.rows.size(); ++row) {
            if (std::optional<Symptom> symptom = examiner.examine(row)) {
                std::tie(symptom->component, symptom->storage) = readings.rows[row];
                result.symptoms.push_back(*symptom);
            }
        }
    }
    return examinations;
}

} // namespace fabricscope
