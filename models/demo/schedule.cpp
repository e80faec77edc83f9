#include "demo/schedule.h"

#include <map>

namespace fabricscope::demo {

namespace {

using std::chrono::seconds;

constexpr std::array accounts{"kestrel", "tidewater", "juniper", "halcyon"};
constexpr std::array users{"kestrel-train", "tidewater-ml", "juniper-ci", "halcyon-svc"};
constexpr std::array kindsOfWork{"finetune", "eval", "distill", "embed", "sweep", "rlhf"};
constexpr std::array breakdowns{"Xid 79: GPU has fallen off the bus", "Xid 48: double-bit ECC error",
                                "Xid 48: double-bit ECC error", "InfiniBand port down", "Not responding"};

template <class Choices>
auto pick(const Choices &choices, Random &random)
{
    return choices.at(random.bits() % choices.size());
}

class Scheduler
{
public:
    Scheduler(int nodeCount, Random &random)
        : m_nodeCount(nodeCount)
        , m_random(random)
    {
    }

    Schedule run()
    {
        planToday();
        const std::size_t wanted = 100'000 * static_cast<std::size_t>(m_nodeCount) / 2048;
        for (Time day = today - 24h; m_schedule.runs.size() < wanted; day -= 24h) {
            freeAllNodes();
            if ((today - day) / 24h % 6 == 2)
                m_schedule.bookings.push_back({2, take(m_nodeCount / 32), {day, day + 24h}});
            fillFreeNodes({day, day + 24h}, false);
            m_schedule.firstWholeDay = day + 24h;
        }
        m_schedule.runs.resize(wanted);
        number();
        return std::move(m_schedule);
    }

private:
    void freeAllNodes()
    {
        // Slurm prefers neighbours, so what is free comes in short stretches.
        std::vector<std::array<int, 4>> stretches;
        for (int first = 0; first < m_nodeCount; first += 4)
            stretches.push_back({first, first + 1, first + 2, first + 3});
        m_random.shuffle(std::span(stretches));
        m_free.clear();
        for (const auto &stretch : stretches)
            m_free.insert(m_free.end(), stretch.begin(), stretch.end());
    }

    std::vector<int> take(int count)
    {
        std::vector<int> nodes(m_free.end() - std::min<std::ptrdiff_t>(count, std::ssize(m_free)), m_free.end());
        m_free.resize(m_free.size() - nodes.size());
        std::ranges::sort(nodes);
        return nodes;
    }

    Run &add(int tenant, const std::string &work, std::vector<int> nodes, Time start)
    {
        const auto count = static_cast<int>(nodes.size());
        return m_schedule.runs.emplace_back(Run{.tenant = tenant,
                                                .name = work,
                                                .submit = start - seconds(1 + m_random.below(600)),
                                                .start = start,
                                                .nodes = std::move(nodes),
                                                .nodeCount = count});
    }

    void planToday()
    {
        freeAllNodes();
        m_schedule.slowRun = m_schedule.runs.size();
        add(0, "pretrain-70b", take(m_nodeCount / 4), today + 2h + 41min + 7s);
        add(1, "pretrain-moe", take(m_nodeCount / 8), today + 5h + 12min + 40s);
        m_schedule.hotRun = m_schedule.runs.size();
        add(2, "video-diffusion", take(m_nodeCount / 16), today + 7h + 3min + 19s);

        Run &failed = add(3, "speech-asr", take(4), today + 6h + 26min + 2s);
        failed.end = gpuLost + 40s;
        failed.state = "NODE_FAIL";
        std::vector<int> nodes = failed.nodes;
        m_schedule.lostNode = std::exchange(nodes.front(), take(1).front());
        std::ranges::sort(nodes);
        Run &again = add(3, "speech-asr", nodes, gpuLost + 3min);
        again.submit = gpuLost + 41s;
        again.isRequeue = true;

        m_schedule.reservedNode = take(1).front();
        const std::vector<int> shared = take(1);
        for (const auto &[firstGpu, count] : {std::pair(0, 2), std::pair(4, 4)}) {
            Run &part = add(2 + firstGpu / 4, "notebook", shared, today + 8h + seconds(m_random.below(3000)));
            std::tie(part.firstGpu, part.gpusOnEach) = std::pair(firstGpu, count);
        }
        // So 80 GPUs are free in the end: 8 reserved, 16 beside notebooks, and 56 on whole nodes.
        for (int tenant = 0; tenant < 2; ++tenant)
            add(tenant, "notebook", take(1), today + 7h + seconds(m_random.below(3000))).gpusOnEach = 1;
        takeApart(7);
        fillFreeNodes({today, telemetrySpan.to}, true);
        m_schedule.runs.push_back({.tenant = 1,
                                   .name = "pretrain-moe-xl",
                                   .state = "PENDING",
                                   .submit = today + 9h + 48min,
                                   .nodeCount = m_nodeCount / 4,
                                   .reason = "AssocGrpGRES"});
        m_schedule.runs.push_back({.tenant = 0,
                                   .name = "finetune-70b",
                                   .state = "PENDING",
                                   .submit = today + 10h + 6min,
                                   .nodeCount = 8,
                                   .reason = "Resources"});
    }

    /// From as many leaf groups as can be.
    void takeApart(int count)
    {
        constexpr int nodesPerUnit = 32;
        std::map<int, int> taken;
        for (int i = 0; i < count; ++i) {
            const auto node
                = std::ranges::min_element(m_free, {}, [&taken](int each) { return taken[each / nodesPerUnit]; });
            ++taken[*node / nodesPerUnit];
            m_free.erase(node);
        }
    }

    /// Demand has been rising, so gaps were longer and waits shorter on earlier days.
    void fillFreeNodes(TimeRange range, bool isToday)
    {
        const auto daysAgo = static_cast<int>((today - range.from) / 24h);
        while (!m_free.empty()) {
            const std::vector<int> nodes = take(pick(std::array{1, 1, 2, 4, 4, 8, 8, 16}, m_random));
            for (Time start = range.from + seconds(m_random.below(900)); start < range.to;) {
                const Time end = start + seconds(300 + m_random.below(4 * 3600));
                Time next = end + seconds(20 + m_random.below(900 + 180 * daysAgo));
                const char *work
                    = pick(kindsOfWork, m_random); // on its own, as compilers differ in the order of arguments
                Run &run = add(m_random.below(accounts.size()), work, nodes, start);
                run.submit -= seconds(m_random.below(1 + 3 * run.nodeCount * std::max(0, 30 - daysAgo)));
                if (next < range.to || !isToday) {
                    run.end = std::min(end, range.to);
                    run.state = m_random.below(25) == 0 ? "FAILED"
                        : m_random.below(10) == 0       ? "CANCELLED"
                                                        : "COMPLETED";
                }
                if (!isToday)
                    next = std::max(next, befall(run, range.to));
                start = next;
            }
        }
    }

    /// Gives when its nodes can be used again.
    Time befall(Run &run, Time endOfDay)
    {
        const Time end = run.end.value();
        const auto flaky = std::ranges::find_if(run.nodes, [](int node) { return node % 61 == 40; });
        if (const bool isFlaky = flaky != run.nodes.end() && m_random.below(40) == 0;
            isFlaky || m_random.below(2500) < run.nodeCount) {
            const TimeRange repair{end, std::min(endOfDay, end + 40min + seconds(m_random.below(5 * 3600)))};
            m_schedule.downtimes.push_back(
                {isFlaky ? *flaky : pick(run.nodes, m_random), repair, pick(breakdowns, m_random)});
            run.state = "NODE_FAIL";
            return repair.to;
        }
        if (run.nodeCount == 1 && m_random.below(5) == 0) {
            std::tie(run.gpusOnEach, run.isExclusive) = std::pair(gpusPerNode / 2, true);
            return end;
        }
        using enum Waste::Kind;
        const Waste::Kind kind = m_random.below(4) > 0
            ? None
            : pick(std::array{Idle, Idle, Idle, Idle, Hung, Hung, Straggler, Straggler, Network, Storage}, m_random);
        const Time earliest = *run.start + (kind == Storage ? 130min : 65min);
        if (const Duration room = end - 35min - earliest;
            kind != None && room > 1s && std::string_view(run.state) != "FAILED")
            run.waste = {kind, earliest + seconds(m_random.below(static_cast<int>(room / 1s))),
                         kind <= Hung ? 0 : m_random.between(0.5, 0.85)};
        run.state = run.waste.kind == Hung ? "TIMEOUT" : run.state;
        return end;
    }

    void number()
    {
        std::vector<Run *> bySubmission;
        for (Run &run : m_schedule.runs)
            bySubmission.push_back(&run);
        std::ranges::stable_sort(bySubmission, {}, &Run::submit);
        int id = 410'000;
        for (Run *run : bySubmission)
            run->id = run->isRequeue ? std::prev(run)->id : ++id;
    }

    int m_nodeCount;
    Random &m_random;
    std::vector<int> m_free;
    Schedule m_schedule;
};

} // namespace

const char *accountOf(int tenant)
{
    return accounts.at(tenant);
}

const char *Run::account() const
{
    return accountOf(tenant);
}

const char *Run::user() const
{
    return users.at(tenant);
}

Schedule makeSchedule(int nodeCount, Random &random)
{
    return Scheduler(nodeCount, random).run();
}

} // namespace fabricscope::demo
