#include "analysis/daily/failuredrill.h"

#include "analysis/events.h"
#include "analysis/fabricchanges.h"
#include "core/spans.h"

#include <cmath>

namespace fabricscope {

using namespace std::chrono_literals;

namespace {

/// When it first holds that speed for three readings in a row.
std::optional<Time> steadyFrom(const Samples &speeds, Time from, double least)
{
    const std::size_t first = speeds.indexAt(from + 1ms);
    for (std::size_t i = first; i + 3 <= speeds.size(); ++i) {
        if (std::ranges::min(std::span(speeds.values).subspan(i, 3)) >= least)
            return i == first ? from : speeds.times[i - 1];
    }
    return std::nullopt;
}

std::vector<Measurement::Drill::Check> checksOf(const Cloud &cloud, const ChangeRecord &change,
                                                const Measurement &measured)
{
    const auto isCapturedAround = [&](const auto &captures, const auto &batchOf) {
        const auto isBefore = [&](const auto &each) {
            return batchOf(each)->info.observed && batchOf(each)->info.observed < change.at;
        };
        const auto isAfter = [&](const auto &each) { return batchOf(each)->info.observed > change.restored; };
        return change.restored && std::ranges::any_of(captures, isBefore) && std::ranges::any_of(captures, isAfter);
    };
    const auto batchOf = [](const auto &each) { return each.batch; };
    const auto ifKnown = [](bool isKnown, bool isBack) { return isKnown ? std::optional(isBack) : std::nullopt; };
    const std::vector<Time> captures = captureTimes(cloud);
    const auto next = std::ranges::upper_bound(captures, measured.after.from);
    const FabricChanges changes = compareFabrics(
        cloud, measured.before.to, next == captures.end() ? measured.after.to : std::max(*next, measured.after.to));
    const ComponentSet own(measured.components);
    return {
        {Tr::tr("the links"),
         ifKnown(isCapturedAround(cloud.inventory().snapshots, batchOf),
                 std::ranges::none_of(changes.links, [&own](const LinkChange &link) { return own.contains(link.a); }))},
        {Tr::tr("the routes"), ifKnown(isCapturedAround(cloud.tables(), batchOf), changes.rerouted.empty())},
        {Tr::tr("the counters"),
         ifKnown(change.restored && !measured.readings.empty(),
                 std::ranges::none_of(
                     measured.readings,
                     [&](const Measurement::Moved &each) { return each.name != change.signal && isFaultRise(each); }))},
        {Tr::tr("the workload"),
         ifKnown(change.restored && !measured.speeds.empty(),
                 measured.speedPercent >= -change.abortPercent.value_or(0))}};
}

} // namespace

double JobSpeeds::medianIn(TimeRange range) const
{
    Samples within = speeds;
    within.keepWithin(range);
    return within.size() < 3 ? noReading : quantile(within.values, 0.5);
}

bool isFaultRise(const Measurement::Moved &counter)
{
    return counter.after > 4 * counter.before
        && counter.after > (counter.name == "port.link_downs" || counter.name == "gpu.ecc_uncorrected" ? 0 : 0.1);
}

Measurement::Drill measureDrill(const Cloud &cloud, const ChangeRecord &change, const Measurement &measured,
                                const std::vector<JobSpeeds> &jobs)
{
    const TimeRange broken{change.at.value(), change.restored.value_or(measured.after.to)};
    const double tolerance = change.abortPercent.value_or(0) / 100;
    Measurement::Drill drill;
    double residual = 0;
    double gpus = 0;
    bool haveAllSettled = true;
    for (const JobSpeeds &job : jobs) {
        const double usual = job.medianIn(measured.before);
        if (!(usual > 0))
            continue;
        const double level = job.failure && job.failure <= broken.to
            ? 0
            : job.medianIn({broken.from + broken.length() / 2, broken.to});
        const std::optional<Time> steady = steadyFrom(
            job.speeds, broken.from, level > tolerance * usual ? (1 - tolerance) * level : (1 - tolerance) * usual);
        haveAllSettled = haveAllSettled && steady;
        drill.convergence = std::max(drill.convergence, std::optional(steady.value_or(broken.from) - broken.from));
        if (!std::isnan(level))
            std::tie(residual, gpus) = std::pair(residual + job.gpus * level / usual, gpus + job.gpus);
        for (std::size_t i = std::max<std::size_t>(1, job.speeds.indexAt(broken.from)); i < job.speeds.size(); ++i) {
            if (const double loss = 1 - job.speeds.values[i] / usual; loss > tolerance / 2)
                drill.gpuHoursLost += loss * job.gpus * hoursOf(job.speeds.times[i] - job.speeds.times[i - 1]);
        }
        if (job.failure)
            drill.gpuHoursLost += job.gpus * hoursOf(overlapOf({*job.failure, measured.after.to}, broken).length());
    }
    drill.convergence = haveAllSettled ? drill.convergence : std::nullopt;
    drill.residualSpeedPercent = 100 * residual / gpus;
    drill.removal = attempt([&] {
                        return findImpact(cloud, change.scope.front(), measured.before, RoutingMode::Unknown).removal;
                    }).value_or(Removal());
    drill.checks = checksOf(cloud, change, measured);
    return drill;
}

} // namespace fabricscope
