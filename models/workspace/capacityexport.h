#pragma once

#include "reports/capacity/reviewreport.h"
#include "workspace/exports.h"

// Both throw Failure.
namespace fabricscope {

/// The review as HTML, PDF or Markdown, or its GPU-hours as CSV.
ExportRecord exportCapacity(const Cloud &cloud, const QString &casePath, const CapacityQuestion &question,
                            const QString &path);
/// Each chart of the review as an SVG file of a slide's size. Gives their paths.
QStringList exportCapacityCharts(const Cloud &cloud, const CapacityQuestion &question, const QString &folder);

} // namespace fabricscope
