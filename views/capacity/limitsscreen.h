#pragma once

#include "reports/capacity/limitsreport.h"
#include "views/capacity/capacityscreen.h"

namespace fabricscope {

class BarView;
class Pane;
class RowView;

/// What limits the cloud next: demand, headroom and failures.
class LimitsScreen : public CapacityScreen
{
public:
    explicit LimitsScreen(Shell &shell);

    void present() override;

private:
    void showReview() override;
    void showTable();

    QComboBox *m_trend;
    QComboBox *m_topic;
    BarView *m_demand;
    BarView *m_headroom;
    RowView *m_rows;
    Pane *m_headroomPane;
    Pane *m_tablePane;
    std::vector<TitledTable> m_tables;
};

} // namespace fabricscope
