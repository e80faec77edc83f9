#pragma once

#include "analysis/story/story.h"

namespace fabricscope {

// A story in the customer's terms. Nothing in this folder may include the case; tests/architecture holds that.
/// "Job 123", or "Lease 1".
QString labelOf(const Story::Job &job);
/// "Ran about 20% slower"
QString experienceText(const Story::Job &job);
/// "a network link"
QString causeText(PublicCause cause);
QString stateText(Incident::State state);
QString impactText(Story::Impact impact);
/// With the date, unless it is that of the whole period.
QString clockText(const Story &story, Time time);

/// A few sentences: who was affected, how, when and why.
QString summaryOf(const Story &story);

struct StoryTotals
{
    int confirmed = 0;
    int possible = 0;
    double gpuHoursHeld = 0;     // by the jobs that were measured
    double gpuHoursAffected = 0; // this and the next are of the confirmed
    double gpuHoursLost = 0;
    std::optional<double> availability;
};

StoryTotals totalsOf(const Story &story);

struct StoryLine
{
    Time time;
    const char *kind; // for programs
    const Story::Job *job = nullptr;
    QString text;
};

std::vector<StoryLine> timelineOf(const Story &story);

} // namespace fabricscope
