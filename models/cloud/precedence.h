#pragma once

#include "casefile/revision.h"

#include <algorithm>
#include <tuple>

namespace fabricscope {

/// Lower is better for a question about `moment`: observed before intended; then the latest evidence up to the
/// moment, the earliest after it, and undated evidence last.
inline std::tuple<bool, int, Duration> precedence(const Batch &batch, Time moment)
{
    const bool isIntended = batch.info.standing != Standing::Observed;
    if (!batch.info.observed)
        return {isIntended, 2, {}};
    const Duration age = moment - *batch.info.observed;
    return {isIntended, age < Duration::zero() ? 1 : 0, std::chrono::abs(age)};
}

/// What was said of a thing about then. `states` must not be empty.
template <class Record>
const Sourced<Record> &stateAt(const std::vector<Sourced<Record>> &states, Time moment)
{
    return *std::ranges::min_element(states, {},
                                     [moment](const auto &state) { return precedence(*state.batch, moment); });
}

} // namespace fabricscope
