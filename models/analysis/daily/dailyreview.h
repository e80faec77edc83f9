#pragma once

#include "analysis/daily/concern.h"

namespace fabricscope {

/// What changed since the window before.
struct DailyReview
{
    ReviewWindow window;
    std::vector<Concern> concerns; // weightiest first
    bool hasTelemetry = false;
};

/// Without a range, the last day of the case. Where nothing before it was sampled, its two parts are compared.
ReviewWindow reviewWindowOf(const Cloud &cloud, std::optional<TimeRange> asked);
DailyReview reviewDay(const Cloud &cloud, const UserData &data, std::optional<TimeRange> asked);

Concern carriedOver(const FollowUp &followUp);
/// The one that it has, or a new one.
FollowUp followUpOf(const Concern &concern);
/// The rows that open an incident about it, and note that on its follow-up. The first is the incident's.
std::vector<JournalRow> incidentRowsFor(const UserData &data, const DailyReview &review, const Concern &concern);

} // namespace fabricscope
