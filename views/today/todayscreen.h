#pragma once

#include "items/todaypages.h"
#include "views/common/screen.h"

class QButtonGroup;
class QToolButton;

namespace fabricscope {

class Inspector;
class LanePanel;
class Pane;
class RowView;

/// The daily habit: exceptions, changes, baselines, rules, and what left the machine.
class TodayScreen : public Screen
{
public:
    explicit TodayScreen(Shell &shell);

    void present() override;

private:
    struct Button
    {
        QToolButton *button;
        TodayTab tab;
        bool needsRow;
    };

    void addButton(TodayTab tab, const QString &text, bool needsRow, const std::function<void()> &act);
    void addExceptionButtons();
    void addPlanButtons();
    /// New, Edit and Remove.
    template <class Record>
    void addEditing(TodayTab tab, std::vector<Record> (*list)(const UserData &),
                    const std::function<void(const Record &)> &edit);
    void addLinks();
    void showPage();
    void showDetail();
    QString currentId() const { return m_page.ids.value(m_row); }
    const Concern &currentConcern() const { return m_page.review->concerns.at(static_cast<std::size_t>(m_row)); }

    QButtonGroup *m_tabs;
    RowView *m_rows;
    Inspector *m_details;
    Pane *m_listPane;
    Pane *m_detailPane;
    LanePanel *m_lanes;
    QWidget *m_below;
    std::vector<Button> m_buttons;
    std::tuple<TodayTab, std::shared_ptr<const Cloud>, UserData, std::optional<TimeRange>, QTimeZone> m_asked;
    TodayPage m_page;
    std::shared_ptr<const Cloud> m_pageCloud;
    qsizetype m_row = -1;
    LatestRequest m_listing{this};
    LatestRequest m_detailing{this};
};

} // namespace fabricscope
