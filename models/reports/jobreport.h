#pragma once

#include "analysis/joboverview.h"
#include "reports/document.h"

namespace fabricscope {

/// "borealis · 16 nodes · 128 GPUs · RUNNING"
QString jobSummary(const Job &job);
/// The one sentence that the job's screen and report open with.
Paragraph jobHeadline(const Cloud &cloud, const JobOverview &overview, const QTimeZone &zone);
/// What limits the answer: routing, unknown GPUs, findings.
std::vector<Paragraph> jobCaveats(const JobPath &path);
Document jobProfile(const Allocation &allocation, const QTimeZone &zone);
/// The job's facts and findings, after what it has to do with the link at `port`, if that is a port.
Document jobDetails(const Cloud &cloud, const JobOverview &overview, PortId port, const QTimeZone &zone);
Document jobReport(const Cloud &cloud, const JobOverview &overview, const QTimeZone &zone, std::size_t mostLinks);

// Tables are given row by row, so that a window need only make the rows that show.
std::vector<Table::Column> jobColumns();
std::vector<Text> jobRow(const Job &job, Time latest, const QTimeZone &zone);
std::vector<Table::Column> linkColumns();
std::vector<Text> linkRow(const Inventory &inventory, const UsedLink &link);

QString certaintyText(Certainty certainty);
Paragraph paragraphOf(const Finding &finding);
/// How long it ran, or has run by `latest`.
std::optional<Duration> runTimeOf(const Job &job, Time latest);

} // namespace fabricscope
