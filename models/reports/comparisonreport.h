#pragma once

#include "analysis/comparison.h"
#include "reports/document.h"

namespace fabricscope {

Paragraph comparisonHeadline(const Comparison &comparison);
/// Parts that differ in the same way share a row. Faults that the reference has too come last.
Table differenceTable(const Comparison &comparison);
/// p50, p95 and p99 of each signal of each part, beside the reference's.
Table distributionTable(const Catalogue &catalogue, const Comparison &comparison);

/// "gpu-017/gpu3"
QString componentOf(const Comparison &comparison, const QString &part);

} // namespace fabricscope
