#pragma once

#include "analysis/daily/dailyreview.h"
#include "items/navigation.h"
#include "reports/document.h"
#include "workspace/board.h"

namespace fabricscope {

/// One tab of the Today view: a list, and what each of its rows opens to.
struct TodayPage
{
    struct Detail
    {
        Document document;
        std::shared_ptr<const Scope> scope; // null without lanes
        Board lanes;
    };

    Paragraph answer;
    QString subtitle;
    Table table;
    QStringList ids; // by row
    std::function<Detail(std::size_t row)> detailOf;
    std::shared_ptr<const DailyReview> review;
};

/// The page holds on to the cloud. Throws Failure, as its details may.
TodayPage todayPage(TodayTab tab, const std::shared_ptr<const Cloud> &cloud, const UserData &data,
                    std::optional<TimeRange> day, const QTimeZone &zone);

} // namespace fabricscope
