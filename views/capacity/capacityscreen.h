#pragma once

#include "analysis/capacity/review.h"
#include "reports/capacity/reviewreport.h"
#include "views/common/screen.h"

class QButtonGroup;
class QToolButton;

namespace fabricscope {

/// What the three capacity questions have in common: the way between them, their period, and exports.
class CapacityScreen : public Screen
{
protected:
    explicit CapacityScreen(Shell &shell);

    /// As the place and the case have it.
    CapacityQuestion question() const;
    void presentTools();
    /// Calls showReview() with that of the place's period, unless it is the one that was last shown.
    void findReview();
    virtual void showReview() { }

    /// The review points into the cloud, so the two go together.
    struct Reviewed
    {
        std::shared_ptr<const Cloud> cloud;
        std::shared_ptr<const CapacityReview> review;
    };

    const Reviewed &reviewed() const { return m_reviewed; }

private:
    void addPeriodChoice();
    void addExportChoice();

    QButtonGroup *m_tabs;
    QToolButton *m_period = nullptr;
    LatestRequest m_reviewing{this};
    std::tuple<std::shared_ptr<const Cloud>, std::optional<TimeRange>, QTimeZone> m_asked;
    Reviewed m_reviewed;
};

} // namespace fabricscope
