#pragma once

#include "views/common/lanepanel.h"
#include "views/common/screen.h"

class QComboBox;
class QLineEdit;

namespace fabricscope {

/// The lanes of a job, a component or the whole cloud, beside those of another or of its own past.
class TimelinesScreen : public Screen
{
public:
    explicit TimelinesScreen(Shell &shell);

    void present() override;

private:
    using Scopes = std::vector<std::shared_ptr<const Scope>>;

    void showColumns();

    QLineEdit *m_subject;
    QLineEdit *m_beside;
    QComboBox *m_alignment;
    LanePanel *m_panel;
    LatestRequest m_finding;
    std::tuple<std::shared_ptr<const Cloud>, QString, QString, RoutingMode> m_asked;
    Scopes m_scopes; // none until it is answered
};

} // namespace fabricscope
