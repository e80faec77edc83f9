#pragma once

#include "analysis/census.h"
#include "reports/document.h"
#include "sources/reading.h"

namespace fabricscope {

Facts censusFacts(const Census &census, const QTimeZone &zone);
/// "64 nodes · 512 GPUs · 24 switches · 12 jobs"
QString censusSummary(const Census &census);

/// In the order of import.
std::vector<const Batch *> batchesOf(const Revision &revision);
/// From its earliest record or sample to its latest; nothing if it is undated.
std::optional<TimeRange> coverageOf(const Batch &batch);
Table evidenceTable(const Revision &revision, const QTimeZone &zone);
Table skippedTable(const Revision &revision);
Table unmatchedTable(const Inventory &inventory);

/// What went wrong with these files, and what was assumed of them.
std::vector<Paragraph> importRemarks(const std::vector<FileOutcome> &files);
Table importTable(const std::vector<FileOutcome> &files);
std::vector<Paragraph> pullRemarks(const std::vector<SourceOutcome> &sources);

QString standingText(Standing standing);

} // namespace fabricscope
