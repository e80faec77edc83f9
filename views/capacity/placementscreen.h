#pragma once

#include "views/capacity/capacityscreen.h"

class QCheckBox;
class QSpinBox;

namespace fabricscope {

class BarView;
class Pane;

/// Why a waiting job, or a request, does not fit.
class PlacementScreen : public CapacityScreen
{
public:
    explicit PlacementScreen(Shell &shell);

    void present() override;

private:
    struct Answer;

    QWidget *makeRequestRow();
    void ask(const Request &request);
    void askForMore();
    void showAnswer(const Answer &answer);
    void findHistory();

    QComboBox *m_jobs = nullptr;
    QSpinBox *m_gpus = nullptr;
    QCheckBox *m_whole = nullptr;
    QComboBox *m_within = nullptr;
    QComboBox *m_freeBy;
    BarView *m_funnel;
    BarView *m_free;
    BarView *m_history;
    Pane *m_funnelPane;
    Pane *m_freePane;
    Pane *m_historyPane;
    LatestRequest m_placing{this};
    LatestRequest m_tracing{this};
    std::tuple<std::shared_ptr<const Cloud>, std::optional<Time>, QString, std::optional<Request>,
               std::optional<Grouping>, std::optional<TimeRange>, QTimeZone>
        m_asked;
    Request m_request; // as it was last answered
    std::vector<Time> m_moments;
    Document m_remedies;
};

} // namespace fabricscope
