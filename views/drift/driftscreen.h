#pragma once

#include "analysis/drift/drift.h"
#include "views/common/screen.h"

class QButtonGroup;
class QStackedWidget;

namespace fabricscope {

class ConfigPane;
class Pane;
class RowView;

/// Where configs and cabling differ from what they should be.
class DriftScreen : public Screen
{
public:
    explicit DriftScreen(Shell &shell);

    void present() override;

private:
    enum class Tab { Configs, Cabling, Matrix, Versions };
    struct Survey;

    QWidget *makeListPane();
    RowView &list(Tab tab) const;
    Tab tab() const;
    /// Of the current row of the list in front.
    std::optional<std::size_t> pickedRow() const;
    const DriftFinding *pickedFinding() const;

    void survey();
    void showSurvey();
    void showTab();
    void pick();
    void showComparison();
    void askToAccept();
    void askToTag();
    void saveWorkList();

    QLineEdit *m_before;
    QLineEdit *m_after;
    QButtonGroup *m_tabs;
    QStackedWidget *m_lists;
    Pane *m_listPane = nullptr;
    ConfigPane *m_configs;
    QAction *m_accept = nullptr;
    QAction *m_tag = nullptr;
    QAction *m_workList = nullptr;
    LatestRequest m_surveying;
    std::shared_ptr<const Survey> m_survey;
    std::tuple<std::shared_ptr<const Cloud>, std::optional<Time>, QTimeZone> m_asked;
    std::tuple<std::shared_ptr<const Cloud>, QString, QString> m_compared;
    std::optional<config::Change> m_sought;
    Document m_details;
};

} // namespace fabricscope
