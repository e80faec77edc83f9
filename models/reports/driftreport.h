#pragma once

#include "analysis/drift/drift.h"
#include "reports/document.h"

namespace fabricscope {

Paragraph driftHeadline(const Drift &drift);
/// What was ignored or could not be checked.
std::vector<Paragraph> driftCaveats(const Drift &drift);

// A row for each finding, in their order.
Table configTable(const Drift &drift, const QTimeZone &zone);
Table cablingTable(const Drift &drift);

/// What to do, with both sources, for the findings that are not accepted.
Table workList(const Inventory &inventory, const Drift &drift);
/// Devices by sections, with the count of findings in each. Those with the most come first.
Table driftMatrix(const Cloud &cloud, const Drift &drift);
/// Of one device, or without one of all. The first column is the version's reference.
Table versionTable(const Cloud &cloud, const DriftDecisions &decisions, const QString &device, const QTimeZone &zone);

Document detailsOf(const ConfigFinding &finding, const QTimeZone &zone);
Document detailsOf(const CablingFinding &finding, const QTimeZone &zone);

} // namespace fabricscope
