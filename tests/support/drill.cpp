#include "tests/support/drill.h"

namespace fabricscope::test {

Drill::Drill(Fault fault, std::uint64_t seed)
    : fault(fault)
    , story(
          createDemo(box.casePath(), {.gpus = 512, .seed = seed, .fault = fault, .isAdaptive = seed % 3 == 0}, {}, {}))
    , cloud(openCloud(box.casePath()))
    , diagnosis(diagnose(*cloud, {story.slowJob}))
{
}

bool Drill::isRight(const std::vector<Component> &blamed) const
{
    const QStringList names = namesOf(cloud->inventory(), blamed);
    return names.isEmpty() == story.culprits.isEmpty()
        && std::ranges::all_of(names, [this](const QString &name) { return story.culprits.contains(name); });
}

std::vector<Component> Drill::firstSuspect() const
{
    return diagnosis.suspects.empty() ? std::vector<Component>() : diagnosis.suspects.front().components;
}

bool Drill::isOnsetRight() const
{
    const Pace &pace = diagnosis.pace;
    return fault == Fault::None ? !pace.onset
                                : pace.onset && std::chrono::abs(*pace.onset - story.onset) <= 3 * pace.step;
}

} // namespace fabricscope::test
