#include "analysis/daily/measurement.h"

#include "analysis/daily/baselinefile.h"
#include "analysis/daily/dependants.h"
#include "analysis/daily/failuredrill.h"
#include "analysis/diagnosis/pace.h"
#include "analysis/drift/history.h"
#include "analysis/fabricchanges.h"
#include "core/parallel.h"
#include "core/text.h"

#include <cmath>

namespace fabricscope {

using namespace std::chrono_literals;

namespace {

using Advice = Measurement::Advice;

std::vector<JobSpeeds> speedsOf(const Cloud &cloud, const Measurement &result, Time moment)
{
    std::vector<JobSpeeds> all(static_cast<std::size_t>(result.jobs.size()));
    parallelFor(all.size(), [&](std::size_t i) {
        Allocation run = findAllocation(cloud, result.jobs[static_cast<qsizetype>(i)], moment);
        run.window = {std::max(run.window.from, result.before.from), std::min(run.window.to, result.after.to)};
        const Pace pace = run.window.from < run.window.to ? findPace(cloud, run) : Pace();
        all[i] = {run.job.id, run.job.gpuCount.value_or(1), pace.speeds,
                  run.job.state == JobState::NodeFail ? run.job.end : std::nullopt};
    });
    return all;
}

void compareSpeeds(const std::vector<JobSpeeds> &all, Measurement &result)
{
    double sum = 0;
    double gpus = 0;
    for (const JobSpeeds &job : all) {
        const bool hasFailed = job.failure > result.before.to && job.failure <= result.after.to;
        const Measurement::Moved moved{job.id, job.medianIn(result.before), hasFailed ? 0 : job.medianIn(result.after),
                                       job.gpus};
        if (!std::isfinite(moved.percent()))
            continue;
        result.speeds.push_back(moved);
        sum += moved.percent() * job.gpus;
        gpus += job.gpus;
    }
    std::ranges::stable_sort(result.speeds, {}, &Measurement::Moved::percent);
    result.speedPercent = sum / gpus;
}

void compareReadings(const Cloud &cloud, const ChangeRecord &change, Measurement &result)
{
    QStringList keys{change.signal, "port.errors",  "port.link_downs",     "port.discards",
                     "queue.drops", "pcie.replays", "gpu.ecc_uncorrected", "storage.timeouts"};
    keys.removeAll(QString());
    keys.removeDuplicates();
    for (const QString &key : std::as_const(keys)) {
        const SignalId signal = cloud.catalogue().find(key);
        const std::vector<Trace> traces = signal
            ? cloud.telemetry().read(signal, result.components, result.before.united(result.after))
            : std::vector<Trace>();
        double before = 0;
        double after = 0;
        double count = 0;
        for (const Trace &trace : traces) {
            const std::pair means(meanOf(trace.samples, result.before), meanOf(trace.samples, result.after));
            if (!std::isnan(means.first + means.second))
                std::tie(before, after, count) = std::tuple(before + means.first, after + means.second, count + 1);
        }
        // Faults are added up, so that one bad port shows among many.
        const double share = key == change.signal ? count : 1;
        if (count > 0 || key == change.signal)
            result.readings.push_back({key, before / share, after / share});
    }
}

QStringList otherChangesOf(const Cloud &cloud, const UserData &data, const ChangeRecord &change,
                           const Measurement &result)
{
    const TimeRange whole = result.before.united(result.after);
    const ComponentSet own(result.components);
    QStringList others;
    for (const ChangeRecord &other : filed<ChangeRecord>(data)) {
        if (other.id != change.id && other.at && whole.contains(*other.at))
            others.append("“" + other.title + "”");
    }
    QStringList edited;
    for (const ConfigEdit &edit : configEditsIn(cloud, whole)) {
        if (whole.contains(edit.between.to)
            && (!own.contains(ownerOfConfig(cloud.inventory(), edit.device)) || edited.contains(edit.device)))
            others.append(Tr::tr("the config of %1").arg(edit.device));
        edited.append(edit.device);
    }
    FabricChanges cabling = compareFabrics(cloud, whole.from, whole.to);
    std::erase_if(cabling.links,
                  [&own](const LinkChange &link) { return own.contains(link.a) || own.contains(link.b); });
    if (!cabling.links.empty())
        others.append(summaryOf({cabling.links}));
    const QStringList later = Dependants(cloud, std::min(whole.to, cloud.defaultMoment())).jobsOn(result.components);
    if (const auto started
        = std::ranges::count_if(later, [&](const QString &job) { return !result.jobs.contains(job); });
        4 * started > result.jobs.size())
        others.append(counted(started, Tr::tr("%1 new job on it"), Tr::tr("%1 new jobs on it")));
    return others;
}

void advise(const Cloud &cloud, const ChangeRecord &change, Measurement &result)
{
    const double abort = change.abortPercent.value_or(0);
    const auto percent = [](double value) { return valueText(std::round(std::abs(value)), Unit::Percent); };
    std::map<Advice, QStringList> reasons;
    const auto note = [&reasons](bool holds, Advice advice, const QString &reason) {
        holds ? reasons[advice].append(reason) : void();
    };
    note(result.speedPercent < -abort, Advice::RollBack,
         Tr::tr("The jobs on it run %1 slower.").arg(percent(result.speedPercent)));
    if (!result.speeds.empty())
        note(
            result.speeds.front().percent() < -abort, Advice::Stop,
            Tr::tr("Job %1 runs %2 slower.").arg(result.speeds.front().name, percent(result.speeds.front().percent())));
    for (const Measurement::Moved &moved : result.readings) {
        const Signal signal = signalIn(cloud.catalogue(), moved.name);
        const QString went
            = Tr::tr("%1 went from %2 to %3")
                  .arg(signal.title, valueText(moved.before, signal.unit), valueText(moved.after, signal.unit));
        if (moved.name != change.signal) {
            note(isFaultRise(moved) && (moved.name != "port.link_downs" || moved.after * secondsOf(change.window) > 4),
                 Advice::RollBack, went + '.');
            continue;
        }
        const double wanted = change.expectedPercent.value_or(0);
        const double gain = wanted < 0 ? -moved.percent() : moved.percent();
        const double allowed = wanted == 0 ? abort : std::numeric_limits<double>::infinity();
        note(std::isnan(gain), Advice::Stop, Tr::tr("%1 was not measured both before and after.").arg(signal.title));
        note(gain < -abort || gain > allowed, Advice::RollBack, went + Tr::tr(", the wrong way."));
        note(gain < std::abs(wanted) / 2 && wanted != 0, Advice::Stop,
             went + Tr::tr(", which is under half of what was expected."));
        note(true, Advice::Continue, went + Tr::tr(", as expected."));
    }
    for (const Deviation &each : result.deviations)
        note(each.verdict == Deviation::Verdict::Worse, Advice::Stop,
             Tr::tr("%1 of %2 is worse than the baseline.")
                 .arg(cloud.catalogue()[cloud.catalogue().find(each.measured.signal)].title, each.measured.group));
    for (const Measurement::Drill::Check &check :
         result.drill ? result.drill->checks : std::vector<Measurement::Drill::Check>())
        note(check.isBack != true, Advice::Stop,
             (check.isBack ? Tr::tr("Not back: %1.") : Tr::tr("Not known to be back: %1.")).arg(check.what));
    note(result.speeds.empty() && result.readings.empty(), Advice::Stop,
         Tr::tr("Nothing of it was measured both before and after."));
    note(cloud.defaultMoment() < result.after.from + change.window / 2, Advice::Stop,
         Tr::tr("The case has too little of the time after it. Pull again."));
    note(!result.speeds.empty(), Advice::Continue, Tr::tr("The jobs on it have kept their speed."));
    note(reasons.empty(), Advice::Continue, Tr::tr("No counter of faults rose."));
    std::tie(result.advice, result.reasons) = *reasons.rbegin();
}

} // namespace

Signal signalIn(const Catalogue &catalogue, const QString &key)
{
    const SignalId id = catalogue.find(key);
    return id ? catalogue[id] : Signal{key, key};
}

void checkChange(const Cloud &cloud, const UserData &data, const ChangeRecord &change)
{
    change.check();
    componentsNamed(cloud, change.scope, cloud.defaultMoment());
    if (!change.signal.isEmpty() && !cloud.catalogue().find(change.signal))
        refuse(Tr::tr("There is no signal \"%1\". The series command lists them.").arg(change.signal));
    if (!change.baseline.isEmpty() && change.state == ChangeRecord::State::Open)
        findBaseline(data, change.baseline);
}

Measurement measureChange(const Cloud &cloud, const UserData &data, const ChangeRecord &change)
{
    const Time moment = change.at ? std::min(*change.at - 1ms, cloud.defaultMoment()) : cloud.defaultMoment();
    const std::vector<Component> scope = componentsNamed(cloud, change.scope, moment);
    const Dependants dependants(cloud, moment);
    Measurement result{reachOf(cloud, scope, moment)};
    result.jobs = dependants.jobsOn(scope);
    result.gpus = dependants.gpusExposed(scope, result.jobs);
    result.linkCount
        = static_cast<std::size_t>(std::ranges::count_if(
              result.components,
              [&](Component part) { return part.port() && cloud.networkAt(moment).fabric.at(part.port()).link; }))
        / 2;
    if (!change.at || change.at > std::max(now(), cloud.defaultMoment()))
        return result;
    // A drill is judged by how things are once it is over.
    const Time settled = change.restored.value_or(*change.at);
    result.before = {*change.at - change.window, *change.at - 1ms};
    result.after = {settled, settled + change.window};
    const std::vector<JobSpeeds> speeds = speedsOf(cloud, result, moment);
    compareSpeeds(speeds, result);
    compareReadings(cloud, change, result);
    const bool hasBaseline = !change.baseline.isEmpty() && !data.value(baselineEntryName(change.baseline)).isEmpty();
    if (hasBaseline)
        result.deviations = compareWith(cloud, findBaseline(data, change.baseline), result.components, result.after);
    result.otherChanges = otherChangesOf(cloud, data, change, result);
    if (change.isDrill)
        result.drill = measureDrill(cloud, change, result, speeds);
    advise(cloud, change, result);
    if (!change.baseline.isEmpty() && !hasBaseline)
        result.reasons.append(Tr::tr("Its baseline is no longer in the case."));
    return result;
}

Baseline baselineAfter(const Cloud &cloud, const UserData &data, const ChangeRecord &change, const QString &name)
{
    const Measurement measured = measureChange(cloud, data, change);
    if (measured.advice != Measurement::Advice::Continue)
        refuse(Tr::tr("Only a change that measured well can become a baseline."));
    return takeBaseline(cloud, name, measured.after,
                        change.baseline.isEmpty() ? Baseline().variancePercent
                                                  : findBaseline(data, change.baseline).variancePercent);
}

} // namespace fabricscope
