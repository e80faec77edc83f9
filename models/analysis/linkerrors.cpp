#include "analysis/linkerrors.h"

#include <cmath>
#include <numeric>

namespace fabricscope {

std::optional<Rise> findRise(const Samples &rates)
{
    constexpr std::size_t leastEitherSide = 3;
    constexpr double leastFactor = 8;
    constexpr double leastRate = 0.05; // errors a second
    if (std::ranges::none_of(rates.values, [](double rate) { return rate >= leastRate; }))
        return std::nullopt;
    Samples known;
    double total = 0;
    for (std::size_t i = 0; i < rates.size(); ++i) {
        if (!std::isnan(rates.values[i])) {
            known.add(rates.times[i], rates.values[i]);
            total += std::sqrt(rates.values[i]);
        }
    }
    // The split that leaves the least variance. Errors are counts, whose roots have even noise, and a rate that
    // keeps climbing is then split near where it began.
    std::size_t split = 0;
    double bestScore = 0;
    double sum = 0;
    for (std::size_t i = 0; i + leastEitherSide <= known.size(); sum += std::sqrt(known.values[i++])) {
        const auto before = static_cast<double>(i);
        const auto after = static_cast<double>(known.size() - i);
        const double score
            = i < leastEitherSide ? 0 : ((total - sum) / after - sum / before) * std::sqrt(before * after);
        if (score > bestScore)
            std::tie(bestScore, split) = std::pair(score, i);
    }
    if (split == 0)
        return std::nullopt;

    const auto meanBetween = [&](std::size_t from, std::size_t to) {
        return std::accumulate(&known.values[from], &known.values[to - 1] + 1, 0.0) / static_cast<double>(to - from);
    };
    std::vector<double> earlier(known.values.begin(), known.values.begin() + static_cast<std::ptrdiff_t>(split));
    const double bar = std::max(leastRate, leastFactor * quantile(earlier, 0.5));
    while (split > leastEitherSide && known.values[split - 1] >= std::max(bar, meanBetween(split, known.size()) / 20))
        --split;
    const Rise rise{known.times[split], meanBetween(0, split), meanBetween(split, known.size())};
    const auto raised = std::ranges::count_if(std::span(known.values).subspan(split),
                                              [&](double rate) { return rate > 2 * rise.before; });
    const bool lasts = std::cmp_greater_equal(raised, std::max(leastEitherSide, (known.size() - split) / 4));
    return lasts && rise.after >= std::max(leastRate, leastFactor * rise.before) ? std::optional(rise) : std::nullopt;
}

std::vector<Component> LinkErrors::risingPorts() const
{
    std::vector<Component> ports;
    std::ranges::transform(rising, std::back_inserter(ports), &RisingErrors::port);
    return ports;
}

LinkErrors findLinkErrors(const Cloud &cloud, const std::vector<Component> &ports, TimeRange window)
{
    const std::vector<Trace> errorRates
        = cloud.telemetry().read(cloud.catalogue().find(u"port.errors"), ports, window, Flats::AsTwoEnds);
    LinkErrors errors{errorRates.size()};
    for (const Trace &trace : errorRates) {
        if (const auto rise = findRise(trace.samples))
            errors.rising.push_back({trace.component.port(), *rise});
        else if (std::ranges::find(trace.marks, Mark::Kind::Saturated, &Mark::kind) != trace.marks.end())
            errors.saturated.push_back(trace.component);
    }
    std::ranges::stable_sort(errors.rising, std::greater<>(),
                             [](const RisingErrors &entry) { return entry.rise.after - entry.rise.before; });
    return errors;
}

} // namespace fabricscope
