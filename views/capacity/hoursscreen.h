#pragma once

#include "views/capacity/capacityscreen.h"

namespace fabricscope {

class BarView;
class Pane;
class RowView;

/// Where GPU-hours went. Each bar opens to the jobs behind it.
class HoursScreen : public CapacityScreen
{
public:
    explicit HoursScreen(Shell &shell);

    void present() override;

private:
    HoursWords words() const;
    void showReview() override;
    void showGroups();
    void showEntries();
    void openGroup(std::size_t bar, std::optional<std::size_t> series);

    QComboBox *m_by;
    QLineEdit *m_price;
    QLabel *m_listed;
    QToolButton *m_showAll;
    BarView *m_categories;
    BarView *m_groups;
    RowView *m_entries;
    Pane *m_entryPane;
    std::vector<Ledger::Group> m_shownGroups;
    std::optional<HoursFilter> m_shownFilter;
    LatestRequest m_grouping{this};
};

} // namespace fabricscope
