#include "reports/incidentreport.h"

#include "reports/diagnosisreport.h"
#include "reports/story/storywords.h"

namespace fabricscope {

namespace {

QString audienceOf(const Entry &entry)
{
    return entry.tenants.isEmpty() ? Tr::tr("Internal") : entry.tenants.join(", ");
}

QString resultText(std::optional<bool> hasPassed)
{
    return !hasPassed ? QString() : *hasPassed ? Tr::tr("Passed") : Tr::tr("Failed");
}

} // namespace

QString kindText(Entry::Kind kind)
{
    const std::array texts{Tr::tr("Note"), Tr::tr("Decision"),   Tr::tr("Action"), Tr::tr("Chart"),
                           Tr::tr("Diff"), Tr::tr("Comparison"), Tr::tr("Runbook")};
    return texts.at(static_cast<std::size_t>(kind));
}

Paragraph mergeText(qsizetype count)
{
    return {counted(count, Tr::tr("Merged %1 change."), Tr::tr("Merged %1 changes."))};
}

Briefing brief(const Cloud &cloud, const Incident &incident, const QString &node)
{
    Briefing briefing{incident, findSituation(cloud, incident)};
    briefing.events = evidenceTimeline(cloud, incident, briefing.situation);
    briefing.subjects = subjectsOf(cloud, briefing.situation.leading(), briefing.situation.window, node);
    return briefing;
}

QString textOf(const Entry &entry)
{
    if (entry.kind == Entry::Kind::Step)
        return QString("%1: %2 · %3").arg(entry.text, resultText(entry.hasPassed), decisionText(entry.decision));
    QStringList subjects = entry.subjects;
    subjects.removeAll(QString());
    return entry.text.isEmpty() ? subjects.join(" · ") : entry.text;
}

std::vector<TimelineItem> timelineOf(const Cloud &cloud, const Briefing &briefing, const std::vector<Entry> &entries)
{
    std::vector<TimelineItem> items;
    for (const Exposure &each : briefing.situation.jobs) {
        if (each.effect != Effect::Confirmed || !each.diagnosis || each.diagnosis->suspects.empty())
            continue;
        const Suspect &suspect = each.diagnosis->suspects.front();
        const QString key = cloud.inventory().name(suspect.components.front());
        if (std::ranges::find(items, key, &TimelineItem::key) == items.end())
            items.push_back({std::max(briefing.situation.window.from, suspect.symptoms.front().since),
                             Tr::tr("Suspect"),
                             DiagnosisWords(cloud, *each.diagnosis, QTimeZone::utc()).summaryOf(suspect), key});
    }
    for (const Event &event : briefing.events)
        items.push_back({event.time, Tr::tr("Evidence"), event.text, event.key});
    for (const Entry &entry : entries)
        items.push_back({entry.time, kindText(entry.kind), textOf(entry), {}, entry});
    std::ranges::stable_sort(items, {}, &TimelineItem::time);
    return items;
}

Table timelineTable(const std::vector<TimelineItem> &items, const QTimeZone &zone)
{
    Table table{{{Tr::tr("Time")}, {Tr::tr("Kind")}, {Tr::tr("By")}, {Tr::tr("For")}, {Tr::tr("What")}}};
    for (const TimelineItem &item : items)
        table.rows.push_back({localText(item.time, zone, "MM-dd HH:mm:ss"), item.kind,
                              item.entry ? item.entry->author : QString(),
                              item.entry ? audienceOf(*item.entry) : QString(), item.text});
    return table;
}

Table historyTable(const std::vector<Entry> &versions, const QTimeZone &zone)
{
    Table table{{{Tr::tr("Written")}, {Tr::tr("By")}, {Tr::tr("For")}, {Tr::tr("Text")}}};
    for (const Entry &version : versions)
        table.rows.push_back({localText(version.written, zone), version.author, audienceOf(version),
                              version.isRemoved ? Tr::tr("(removed)") : textOf(version)});
    return table;
}

ResponseTimes responseTimesOf(const Briefing &briefing)
{
    const Incident &incident = briefing.incident;
    if (!briefing.situation.onset && !incident.from)
        return {};
    const Time onset = briefing.situation.onset.value_or(briefing.situation.window.from);
    const auto since = [onset](std::optional<Time> time) {
        return time ? std::optional(std::max(Duration(), *time - onset)) : std::nullopt;
    };
    return {since(incident.detected), since(incident.scoped),
            since(incident.state == Incident::State::Resolved ? incident.closed : std::nullopt)};
}

Paragraph incidentHeadline(const Cloud &cloud, const Briefing &briefing, const QTimeZone &zone)
{
    const Diagnosis *leading = briefing.situation.leading();
    if (!leading)
        return {Tr::tr("No job in its scope and window shows any impact.")};
    const Paragraph headline = DiagnosisWords(cloud, *leading, zone).headline();
    const auto count = std::ranges::count(briefing.situation.jobs, Effect::Confirmed, &Exposure::effect);
    const QString &job = briefing.situation.jobs.front().allocation.job.id;
    const QString text = count == 0
        ? Tr::tr("%1 Job %2 may be. %3")
              .arg(Tr::tr("No job is confirmed as affected by what is in its scope."), job, headline.text)
        : Tr::tr("%1 Worst hit: job %2. %3")
              .arg(counted(count, Tr::tr("%1 job is affected."), Tr::tr("%1 jobs are affected.")), job, headline.text);
    return {text, briefing.incident.isClosed() ? Tone::Plain : headline.tone};
}

Facts incidentFacts(const Cloud &cloud, const Briefing &briefing, const QTimeZone &zone)
{
    const Incident &incident = briefing.incident;
    const ResponseTimes times = responseTimesOf(briefing);
    const auto timeText = [](std::optional<Duration> time) { return time ? durationText(*time) : "–"; };
    Facts facts;
    facts.add(Tr::tr("State"), incident.id.isEmpty() ? QString() : stateText(incident.state));
    facts.add(Tr::tr("Severity"), incident.id.isEmpty() ? QString() : QString::number(incident.severity));
    facts.add(Tr::tr("Window"), rangeText(briefing.situation.window, zone));
    facts.add(Tr::tr("Scope"), incident.scope.isEmpty() ? Tr::tr("The whole cloud") : incident.scope.join(", "));
    facts.add(Tr::tr("Tenants"), textsOf(affectedTenants(cloud, briefing.situation)));
    facts.add(Tr::tr("Onset"), briefing.situation.onset ? localText(*briefing.situation.onset, zone) : QString());
    facts.add(Tr::tr("To detect"), timeText(times.detect));
    facts.add(Tr::tr("To scope"), timeText(times.scope));
    facts.add(Tr::tr("To resolve"), timeText(times.resolve));
    facts.add(Tr::tr("Cause"), incident.cause ? causeText(*incident.cause) : QString());
    facts.add(Tr::tr("Verification"), incident.verification);
    for (std::size_t i = 0; i < Incident::layers.size(); ++i)
        facts.add(Tr::tr("Owner, %1").arg(Incident::layers.at(i)), incident.owners.at(i));
    return facts;
}

Table exposureTable(const Situation &situation)
{
    Table table{{{Tr::tr("Job")}, {Tr::tr("Tenant")}, {Tr::tr("Impact")}, {Tr::tr("GPU-hours lost"), true}}};
    for (const auto &[allocation, effect, diagnosis] : situation.jobs) {
        if (diagnosis)
            table.rows.push_back(
                {Text(allocation.job.id, Text::Refers::Job), allocation.job.tenant(),
                 effect == Effect::Confirmed ? Tr::tr("Confirmed") : Tr::tr("Possible"),
                 QString::number(gpuHoursOf(allocation.job, diagnosis->pace.timeLost(situation.window)), 'f', 1)});
    }
    return table;
}

QString decisionText(Decision decision)
{
    const std::array texts{Tr::tr("Continue"), Tr::tr("Escalate"), Tr::tr("Drain"), Tr::tr("Roll back")};
    return texts.at(static_cast<std::size_t>(decision));
}

Paragraph walkHeadline(const Walk &walk)
{
    const WalkedStep *last = walk.lastPassed();
    return {last ? Tr::tr("Last layer that passed: %1.").arg(last->step.layer) : Tr::tr("No layer has passed yet.")};
}

Table walkTable(const Walk &walk)
{
    Table table{
        {{Tr::tr("Layer")}, {Tr::tr("Evidence")}, {Tr::tr("Result")}, {Tr::tr("Decision")}, {Tr::tr("Passes if")}}};
    for (const WalkedStep &each : walk.steps)
        table.rows.push_back({each.step.layer,
                              !each.evidencePasses ? QString()
                                  : *each.evidencePasses
                                  ? Tr::tr("Clean")
                                  : counted(each.findings.size(), Tr::tr("%1 finding"), Tr::tr("%1 findings")),
                              resultText(each.record ? std::optional(each.record->hasPassed) : std::nullopt),
                              each.record ? decisionText(each.record->decision) : QString(), each.step.passes});
    return table;
}

Document stepDetails(const WalkedStep &walked)
{
    Document document{
        Heading{QString("%1 (%2)").arg(walked.step.layer, walked.step.id)}, Listing{walked.step.command.split('\n')},
        Paragraph{Tr::tr("Passes if: %1 If not: %2.").arg(walked.step.passes, decisionText(walked.step.onFailure))}};
    for (const Difference &each : walked.findings) {
        const QString text = QString("%1 %2: %3").arg(each.part, each.what, each.value).trimmed();
        document.emplace_back(
            Paragraph{each.referenceValue.isEmpty() ? text : Tr::tr("%1, against %2").arg(text, each.referenceValue),
                      Tone::Warning});
    }
    if (walked.record)
        document.emplace_back(
            Paragraph{QString("%1 · %2").arg(textOf(*walked.record), walked.record->author), Tone::Quiet});
    return document;
}

} // namespace fabricscope
