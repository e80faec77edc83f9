#pragma once

#include "analysis/diagnosis/diagnosis.h"
#include "analysis/focus.h"
#include "views/common/screen.h"

class QToolButton;

namespace fabricscope {

class AllocationPane;
class GraphCanvas;
class LanePanel;
class Pane;
class RowView;

/// One job: its allocation, its path and their timelines, all following one selection.
class JobScreen : public Screen
{
public:
    explicit JobScreen(Shell &shell);

    void present() override;

private:
    QWidget *makePathPane();
    void load();
    void showOverview();
    void loadDiagnosis();
    void showAnswer();
    void loadFocus();
    void showDetails();

    QWidget *m_body = nullptr;
    AllocationPane *m_allocation;
    Pane *m_pathPane = nullptr;
    GraphCanvas *m_drawing;
    RowView *m_links;
    QToolButton *m_crossRail;
    LanePanel *m_timelines;

    LatestRequest m_survey;
    LatestRequest m_scoping;
    LatestRequest m_focusing;
    LatestRequest m_diagnosing;
    std::pair<std::shared_ptr<const Cloud>, JobQuestion> m_diagnosed; // its moment is the run's start
    std::shared_ptr<const Diagnosis> m_diagnosis;                     // null until it is answered
    std::vector<LaneQuery> m_focusLanes;
    PortId m_selectedPort;
    JobQuestion m_question;
    QTimeZone m_zone;
    std::shared_ptr<const Cloud> m_cloud;          // that the question was asked of
    std::shared_ptr<const JobOverview> m_overview; // null until it is answered
};

} // namespace fabricscope
