#pragma once

#include "analysis/daily/watchrule.h"
#include "reports/document.h"

namespace fabricscope {

/// "GPU temperature, min over 5m, above 83 °C (critical: 87 °C)"
QString conditionOf(const Catalogue &catalogue, WatchRule rule);
Table ruleTable(const Catalogue &catalogue, const std::vector<WatchRule> &rules);
/// What would have fired.
Document previewOf(const Cloud &cloud, const WatchRule &rule, const std::vector<Firing> &firings,
                   const QTimeZone &zone);

} // namespace fabricscope
