#pragma once

#include "analysis/daily/measurement.h"
#include "reports/document.h"

namespace fabricscope {

Table changeTable(const std::vector<ChangeRecord> &changes, const QTimeZone &zone);
Paragraph adviceOf(const Measurement &measured);
Document changeDetails(const Cloud &cloud, ChangeRecord change, const Measurement &measured, const QTimeZone &zone);

Table baselineTable(const std::vector<Baseline> &baselines, const QTimeZone &zone);
Document baselineDetails(const Catalogue &catalogue, const Baseline &baseline);
Document deviationReport(const Catalogue &catalogue, const std::vector<Deviation> &deviations);

} // namespace fabricscope
