#pragma once

#include <algorithm>
#include <iterator>

namespace fabricscope {

/// As std::nth_element, for numbers without NaN. Readings are noise to a branch predictor, so it partitions without
/// branches, which is several times as fast.
template <std::random_access_iterator Iterator>
void selectNth(Iterator from, Iterator nth, Iterator to)
{
    const auto partition = [&to](Iterator first, const auto &belongsFirst) {
        for (Iterator at = first; at != to; ++at) {
            const auto value = *at;
            *at = *first;
            *first = value;
            first += belongsFirst(value);
        }
        return first;
    };
    constexpr int mostRounds = 40; // past these, the pivots are unlucky
    for (int round = 0; to - from > 4 && round < mostRounds; ++round) {
        const auto [low, high] = std::minmax({*from, to[-1]});
        const auto pivot = std::clamp(from[(to - from) / 2], low, high);
        const Iterator split = partition(from, [pivot](const auto &value) { return value < pivot; });
        if (nth < split) {
            to = split;
        } else if (split != from) {
            from = split;
        } else {
            from = partition(from, [pivot](const auto &value) { return !(pivot < value); });
            if (nth < from)
                return;
        }
    }
    std::nth_element(from, nth, to);
}

} // namespace fabricscope
