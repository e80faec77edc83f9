#pragma once

#include "reports/incidentreport.h"
#include "views/common/screen.h"

namespace fabricscope {

class Pane;
class RowView;

/// An incident's timeline, its runbook and whom it affects, and the ways to tell others of it.
class IncidentScreen : public Screen
{
public:
    explicit IncidentScreen(Shell &shell);

    void present() override;

private:
    QAction *addCommand(const QString &text, const QKeySequence &keys, const std::function<void()> &run);
    void addTools();
    Pane *timelinePane();
    Pane *runbookPane();
    Pane *outcomePane();
    void showIncidents(const Journal &journal);
    void fill();
    void describe();
    void openItem();
    void exportStory();
    void writeReport();
    void merge();
    const TimelineItem *currentItem() const;
    const WalkedStep *currentStep() const;

    QComboBox *m_choice;
    QLineEdit *m_node = nullptr;
    RowView *m_timeline;
    RowView *m_steps;
    RowView *m_jobs;
    RowView *m_exports;
    QLabel *m_progress;
    QAction *m_edit = nullptr;
    LatestRequest m_briefing{this};
    LatestRequest m_describing{this};

    std::tuple<std::shared_ptr<const Cloud>, Incident, QString> m_asked;
    std::optional<Briefing> m_shown; // of that cloud
    std::vector<TimelineItem> m_items;
    Walk m_walk;
    std::pair<UserData, QTimeZone> m_filledFrom;
};

} // namespace fabricscope
