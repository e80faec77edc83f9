#pragma once

#include "views/common/screen.h"

namespace fabricscope {

class Pane;
class RowView;

/// A node beside a known-good one: what differs, and every signal's distribution.
class CompareScreen : public Screen
{
public:
    explicit CompareScreen(Shell &shell);

    void present() override;

private:
    void showNothing(const Paragraph &answer);

    QLineEdit *m_node;
    QLineEdit *m_reference;
    RowView *m_differences;
    RowView *m_distributions;
    Pane *m_differencePane;
    Pane *m_distributionPane;
    LatestRequest m_comparing;
    std::tuple<std::shared_ptr<const Cloud>, QString, QString, std::optional<TimeRange>> m_asked;
};

} // namespace fabricscope
