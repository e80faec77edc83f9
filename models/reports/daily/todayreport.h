#pragma once

#include "analysis/daily/dailyreview.h"
#include "reports/document.h"

namespace fabricscope {

Paragraph dailyHeadline(const DailyReview &review);
/// What was compared with what.
QString comparedText(const ReviewWindow &window, const QTimeZone &zone);
Table concernTable(const DailyReview &review, const QTimeZone &zone);
Document concernDetails(const Cloud &cloud, const Concern &concern, const QTimeZone &zone);

} // namespace fabricscope
