#pragma once

#include "core/samples.h"

#include <optional>

namespace fabricscope {

enum class Phase : std::uint8_t {
    Usual,
    Slow,
    Aside, // start-up or a checkpoint, which is neither
};

/// Whether and when one series of speeds fell and stayed down, or kept falling down.
struct Slowdown
{
    Samples speeds;            // those with a reading
    std::vector<Phase> phases; // of each
    Duration step{};
    double usual = noReading;
    double slowed = noReading;
    std::optional<Time> onset;
    bool comesAndGoes = false;

    /// That of the first sample at or after `time`, as a sample stands for the step before it.
    Phase phaseAt(Time time) const;
    /// Whether the speed takes a lasting step down about then.
    bool fallsAt(Time time) const;
    /// The time that would have been saved at the usual speed.
    Duration timeLost(TimeRange range) const;
};

/// Nothing if there are too few readings to tell.
std::optional<Slowdown> findSlowdown(const Samples &speeds);

} // namespace fabricscope
