#pragma once

#include "analysis/focus.h"
#include "core/background.h"
#include "widgets/heatgrid.h"
#include "widgets/pane.h"

class QComboBox;

namespace fabricscope {

/// A job's nodes and GPUs, coloured by how far one signal's mean is from that of the job's other GPUs.
class AllocationPane : public Pane
{
public:
    AllocationPane();

    HeatGrid &grid() const { return *m_grid; }
    void setJob(std::shared_ptr<const Cloud> cloud, std::shared_ptr<const JobOverview> overview, TimeRange range);
    /// Of these, it offers those of GPUs.
    void setSignals(const std::vector<SignalId> &measured);
    void setRange(TimeRange range);
    void highlight(const QString &selected, const Focus &focus);

private:
    explicit AllocationPane(HeatGrid *grid);
    void refresh();

    HeatGrid *m_grid;
    QComboBox *m_signalChoice;
    QString m_signal = "gpu.tensor"; // the user's choice, kept from job to job
    std::shared_ptr<const Cloud> m_cloud;
    std::shared_ptr<const JobOverview> m_overview;
    TimeRange m_range;
    LatestRequest m_comparison;
};

} // namespace fabricscope
