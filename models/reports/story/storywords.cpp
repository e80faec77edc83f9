#include "reports/story/storywords.h"

#include "core/containers.h"

#include <cmath>

namespace fabricscope {

namespace {

using Impact = Story::Impact;

QString whenText(const Story &story, const Story::Job &job)
{
    if (!job.during)
        return {};
    const QString from = clockText(story, job.during->from);
    const QString to = clockText(story, job.during->to);
    return job.experience == Story::Experience::Failed ? Tr::tr("at %1").arg(to)
        : job.isOngoing ? Tr::tr("from %1, and had not recovered by %2").arg(from, clockText(story, story.period.to))
                        : Tr::tr("from %1 to %2").arg(from, to);
}

QString lowerFirst(const QString &text)
{
    return text.left(1).toLower() + text.mid(1);
}

QStringList causeSentences(const Story &story)
{
    QStringList sentences;
    for (const Story::Job &job : story.jobs) {
        if (job.cause)
            addOnce(sentences,
                    (job.isCauseConfirmed ? Tr::tr("We have confirmed that the cause was a problem with %1.")
                                          : Tr::tr("The suspected cause is a problem with %1."))
                        .arg(job.faultyNode.isEmpty() ? causeText(*job.cause)
                                                      : QString("%1 (%2)").arg(causeText(*job.cause), job.faultyNode)));
    }
    return sentences.mid(0, 3);
}

} // namespace

QString labelOf(const Story::Job &job)
{
    return (job.isLease ? Tr::tr("Lease %1") : Tr::tr("Job %1")).arg(job.id);
}

QString experienceText(const Story::Job &job)
{
    if (job.experience != Story::Experience::Slowed)
        return job.experience == Story::Experience::Failed ? Tr::tr("Ended early")
            : job.experience == Story::Experience::Stalled ? Tr::tr("Stopped making progress")
                                                           : Tr::tr("May have run slower than it should");
    const QString text
        = job.speedLost ? Tr::tr("Ran about %1% slower").arg(std::lround(100 * *job.speedLost)) : Tr::tr("Ran slower");
    return job.comesAndGoes ? Tr::tr("%1 at times").arg(text) : text;
}

QString causeText(PublicCause cause)
{
    const std::array texts{
        Tr::tr("a GPU"),       Tr::tr("a server"), Tr::tr("a network link"), Tr::tr("a network switch"),
        Tr::tr("the network"), Tr::tr("storage"),  Tr::tr("cooling"),        Tr::tr("the power supply")};
    return texts.at(static_cast<std::size_t>(cause));
}

QString stateText(Incident::State state)
{
    const std::array texts{Tr::tr("Investigating"), Tr::tr("Mitigating"), Tr::tr("Recovered, root cause pending"),
                           Tr::tr("Resolved")};
    return texts.at(static_cast<std::size_t>(state));
}

QString impactText(Impact impact)
{
    const std::array texts{Tr::tr("Affected"), Tr::tr("Possibly affected"), Tr::tr("No impact observed"),
                           Tr::tr("Not measured")};
    return texts.at(static_cast<std::size_t>(impact));
}

QString clockText(const Story &story, Time time)
{
    const auto day = [&story](Time each) { return localText(each, story.zone, "yyyyMMdd"); };
    const bool isThatDay = day(time) == day(story.period.from) && day(time) == day(story.period.to);
    return localText(time, story.zone, isThatDay ? "HH:mm" : "d MMM HH:mm");
}

QString summaryOf(const Story &story)
{
    constexpr int mostTold = 3;
    const StoryTotals totals = totalsOf(story);
    if (totals.confirmed + totals.possible == 0)
        return story.jobs.empty() ? Tr::tr("You had nothing running in this period.")
            : totals.availability
            ? Tr::tr("We observed no impact on the workloads that we could measure in this period.")
            : Tr::tr(
                  "We have too few measurements of your workloads in this period to tell whether they were affected.");
    QStringList sentences;
    for (const Story::Job &job :
         std::span(story.jobs).first(static_cast<std::size_t>(std::min(mostTold, totals.confirmed))))
        sentences.append(Tr::tr("%1 %2 %3.")
                             .arg(job.name.isEmpty() ? labelOf(job) : QString("%1 (%2)").arg(labelOf(job), job.name),
                                  lowerFirst(experienceText(job)), whenText(story, job)));
    if (totals.confirmed > mostTold)
        sentences.append(Tr::tr("In all, %1 of your workloads were affected.").arg(totals.confirmed));
    sentences += causeSentences(story);
    if (totals.possible > 0)
        sentences.append(counted(
            totals.possible, Tr::tr("%1 workload may have been affected; we have not tied it to a fault on our side."),
            Tr::tr("%1 workloads may have been affected; we have not tied them to a fault on our side.")));
    return sentences.join(' ');
}

StoryTotals totalsOf(const Story &story)
{
    StoryTotals totals;
    for (const Story::Job &job : story.jobs) {
        totals.gpuHoursHeld += job.impact == Impact::NoneObserved || job.during ? job.gpuHoursHeld : 0;
        totals.possible += job.impact == Impact::Possible ? 1 : 0;
        if (job.impact != Impact::Confirmed)
            continue;
        ++totals.confirmed;
        totals.gpuHoursAffected += job.gpuHoursAffected;
        totals.gpuHoursLost += job.gpuHoursLost;
    }
    if (totals.gpuHoursHeld > 0)
        totals.availability = 1 - totals.gpuHoursLost / totals.gpuHoursHeld;
    return totals;
}

std::vector<StoryLine> timelineOf(const Story &story)
{
    std::vector<StoryLine> lines;
    for (const Story::Job &job : story.jobs) {
        if (job.impact > Impact::Possible)
            continue;
        const auto add = [&](Time time, const char *kind, const QString &text) {
            lines.push_back({time, kind, &job, labelOf(job) + ' ' + text + '.'});
        };
        const bool hasFailed = job.experience == Story::Experience::Failed;
        if (job.start && story.period.contains(*job.start))
            add(*job.start, "start", Tr::tr("started"));
        if (job.during && job.during->length() > Duration())
            add(job.during->from, "onset",
                job.experience == Story::Experience::Stalled ? Tr::tr("stopped making progress")
                                                             : Tr::tr("slowed down"));
        if (job.during && !job.isOngoing && !hasFailed
            && (!job.end || *job.end - job.during->to > std::chrono::minutes(5)))
            add(job.during->to, "recovery", Tr::tr("returned to its usual speed"));
        if (job.end)
            add(*job.end, "end", hasFailed ? Tr::tr("ended early") : Tr::tr("ended"));
    }
    for (const Story::Update &update : story.updates)
        lines.push_back({update.time,
                         update.kind == Entry::Kind::Note         ? "note"
                             : update.kind == Entry::Kind::Action ? "action"
                                                                  : "decision",
                         nullptr, update.text});
    std::ranges::stable_sort(lines, {}, &StoryLine::time);
    return lines;
}

} // namespace fabricscope
