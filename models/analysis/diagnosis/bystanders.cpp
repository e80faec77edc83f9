#include "analysis/diagnosis/bystanders.h"

namespace fabricscope {

namespace {

bool onlyErrs(const Suspect &suspect)
{
    return suspect.components.front().port() && suspect.capturedRate.isEmpty()
        && std::ranges::all_of(suspect.symptoms, [](const Symptom &symptom) {
               return symptom.rule->cause == Cause::LinkErrors
                   || (symptom.rule->cause == Cause::LinkDown && symptom.count == 1);
           });
}

/// Whether another job that surely crosses the link slowed too. Nothing if none can tell.
std::optional<bool> didOthersSlow(const Cloud &cloud, const Diagnosis &diagnosis, const Suspect &suspect)
{
    constexpr qsizetype mostAsked = 8;
    const JobPath &path = diagnosis.path;
    const Time moment = path.allocation.moment;
    const UsedLink *used = usedLinkOf(path, suspect);
    if (!used || (used->certainty != Certainty::Routed && path.routing.mode != RoutingMode::Adaptive))
        return std::nullopt;
    std::optional<bool> verdict;
    const auto jobs = sharedJobsByLink(cloud, moment, path.routing.mode);
    QStringList others = (*jobs)[used->link];
    others.removeAll(familyOf(path.allocation.job.id));
    for (const QString &id : others.mid(0, mostAsked)) {
        const Pace pace = findPace(cloud, findAllocation(cloud, id, moment));
        const Time since = suspect.symptoms.front().since;
        // One that began only just before has no past to fall from.
        if (pace.outcome == Outcome::Unknown || pace.speeds.empty()
            || pace.speeds.times.front() > since - 10 * pace.step)
            continue;
        if (pace.fallsAt(since)
            || (pace.onset && std::chrono::abs(*pace.onset - since) <= 2 * samplesOfSlack * pace.step))
            return true;
        verdict = false;
    }
    return verdict;
}

bool isBystander(const Cloud &cloud, const Diagnosis &diagnosis, const Suspect &suspect)
{
    const SignalId waiting = cloud.catalogue().find(u"port.transmit_wait");
    const auto isMeasured = [&](Component end) { return cloud.telemetry().measures(waiting, {end}); };
    if (!onlyErrs(suspect) || !std::ranges::all_of(suspect.components, isMeasured))
        return false;
    if (const std::optional<bool> others = didOthersSlow(cloud, diagnosis, suspect))
        return !*others;
    // With nothing else to go by, only timing to the sample convicts.
    const Symptom &first = suspect.symptoms.front();
    return first.timing == Timing::InStep
        && std::chrono::abs(first.since - diagnosis.pace.onset.value()) > diagnosis.pace.step;
}

} // namespace

void setBystandersAside(const Cloud &cloud, Diagnosis &diagnosis)
{
    constexpr std::size_t mostTried = 6; // more at once are no coincidence
    if (diagnosis.pace.outcome != Outcome::Slowed || diagnosis.pace.isFromStart
        || diagnosis.suspects.size() > mostTried)
        return;
    for (Suspect &suspect : diagnosis.suspects) {
        suspect.isUnfelt = isBystander(cloud, diagnosis, suspect);
        if (suspect.isUnfelt)
            diagnosis.setAside.emplace_back(suspect).confidence = 0.9 * leastConfidence;
    }
    std::erase_if(diagnosis.suspects, std::mem_fn(&Suspect::isUnfelt));
}

} // namespace fabricscope
