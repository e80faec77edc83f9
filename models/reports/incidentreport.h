#pragma once

#include "analysis/incident/journal.h"
#include "analysis/incident/walk.h"
#include "reports/page.h"

namespace fabricscope {

/// An incident with all that the case says of it.
struct Briefing
{
    Incident incident;
    Situation situation;
    std::vector<Event> events;
    Subjects subjects;
};

/// `node` is the one for the runbook, if the user has chosen it. Throws Failure.
Briefing brief(const Cloud &cloud, const Incident &incident, const QString &node = {});

/// One row of its timeline.
struct TimelineItem
{
    Time time;
    QString kind;
    QString text;
    QString key; // what picking it selects
    std::optional<Entry> entry;
};

std::vector<TimelineItem> timelineOf(const Cloud &cloud, const Briefing &briefing, const std::vector<Entry> &entries);
Table timelineTable(const std::vector<TimelineItem> &items, const QTimeZone &zone);
QString textOf(const Entry &entry);
QString kindText(Entry::Kind kind);
Paragraph mergeText(qsizetype count);
Table historyTable(const std::vector<Entry> &versions, const QTimeZone &zone);

/// From the onset. Each is nothing until it has happened.
struct ResponseTimes
{
    std::optional<Duration> detect;
    std::optional<Duration> scope;
    std::optional<Duration> resolve;
};

ResponseTimes responseTimesOf(const Briefing &briefing);
Paragraph incidentHeadline(const Cloud &cloud, const Briefing &briefing, const QTimeZone &zone);
Facts incidentFacts(const Cloud &cloud, const Briefing &briefing, const QTimeZone &zone);
/// The jobs that were or may have been affected.
Table exposureTable(const Situation &situation);

Paragraph walkHeadline(const Walk &walk);
Table walkTable(const Walk &walk);
Document stepDetails(const WalkedStep &walked);
QString decisionText(Decision decision);

/// What a pin shows. Throws Failure if the case has it no more.
Document pinnedContent(const Cloud &cloud, const UserData &data, const Entry &pin, TimeRange window,
                       const QTimeZone &zone);
/// Nothing is redacted, and it says so on every sheet.
Page internalReport(const Cloud &cloud, const UserData &data, const QString &incidentId, const QTimeZone &zone);

} // namespace fabricscope
