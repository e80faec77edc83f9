#pragma once

#include "views/common/screen.h"

class QButtonGroup;
class QToolButton;

namespace fabricscope {

class CoverageChart;
class Pane;
class RowView;

/// What the case was made from, what of that could not be read, and what could not be matched.
class EvidenceScreen : public Screen
{
public:
    explicit EvidenceScreen(Shell &shell);

    void present() override;

private:
    void showTable();
    void enableButtons();
    std::size_t currentRow() const;
    void removeSelected();

    RowView *m_table;
    Pane *m_pane;
    QButtonGroup *m_tabs;
    QToolButton *m_remove;
    QToolButton *m_clock;
    QToolButton *m_alias;
    CoverageChart *m_coverage;
    std::shared_ptr<const Cloud> m_listed;
    LatestRequest m_listing;
    std::array<Table, 3> m_tables;
    std::vector<BatchId> m_batches;
};

} // namespace fabricscope
