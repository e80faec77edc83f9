#pragma once

#include "views/common/screen.h"

namespace fabricscope {

class Pane;
class RowView;

/// The jobs and tenants that depended on one thing, and what taking it out would do.
class ImpactScreen : public Screen
{
public:
    explicit ImpactScreen(Shell &shell);

    void present() override;

private:
    void showNothing(const Paragraph &answer);

    QLineEdit *m_subject;
    RowView *m_jobs;
    Pane *m_pane;
    LatestRequest m_finding;
    std::tuple<std::shared_ptr<const Cloud>, QString, RoutingMode, std::optional<TimeRange>, QTimeZone> m_asked;
    Document m_details;
};

} // namespace fabricscope
