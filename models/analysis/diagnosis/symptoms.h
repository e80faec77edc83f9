#pragma once

#include "analysis/diagnosis/pace.h"
#include "analysis/diagnosis/rules.h"

namespace fabricscope {

/// When a symptom began, against when the job slowed. Around is between two captures, either side of the onset.
enum class Timing { InStep, WithLaterFall, JustBefore, LongBefore, Later, Throughout, Around };

/// One signal of one component that left its usual level while the job was slow.
struct Symptom
{
    const Rule *rule = nullptr;
    Component component;
    StorageId storage;
    Time since;
    Timing timing = Timing::InStep;
    double usual = 0; // its own earlier level, or for one that was there throughout, its peers'
    double value = 0;
    double weight = 0;     // the rule's, less for poor timing and for a small change
    std::size_t count = 1; // of odd readings
    QString statement;     // what a log, a config or a capture says, where no series shows it
};

constexpr int samplesOfSlack = 3;

/// Of something that first showed at `since`, and may have been hidden from `hiddenFrom` on.
Timing timingOf(const Pace &pace, Rule::On on, Time since, Time hiddenFrom, Duration slack);
/// The share of a rule's weight that a symptom with this timing has.
double weightOf(Timing timing);

inline bool isTimely(const Symptom &symptom)
{
    return symptom.timing != Timing::LongBefore && symptom.timing != Timing::Later;
}

struct Examination
{
    const Rule *rule = nullptr;
    std::size_t seriesCount = 0; // none if it was not collected
    std::vector<Symptom> symptoms;
};

/// Applies the rules, which are all of one signal.
std::vector<Examination> examine(const Cloud &cloud, std::span<const Rule *const> rules,
                                 const std::vector<Component> &components, const Pace &pace, TimeRange window);

} // namespace fabricscope
