#pragma once

#include "config/comparison.h"
#include "core/background.h"
#include "widgets/diff/diffview.h"
#include "widgets/pane.h"

class QComboBox;

namespace fabricscope {

/// Two configs side by side, with the means to move through their changes and to get a plan.
class ConfigPane : public Pane
{
    Q_OBJECT

public:
    using Comparisons = std::vector<config::Comparison>;

    ConfigPane();

    /// `compare` runs in the background. The view then goes to `sought`, if it is among the changes.
    void load(std::function<Comparisons()> compare, const std::optional<config::Change> &sought = {});
    void clear(const QString &message);
    /// Null until one has loaded.
    const config::Comparison *comparison() const;

Q_SIGNALS:
    void loaded();

private:
    explicit ConfigPane(DiffView *view);
    void addTools();
    void display(const std::optional<config::Change> &sought);
    void showPlans();

    DiffView *m_view;
    QComboBox *m_files;
    QLabel *m_position;
    Comparisons m_comparisons;
    std::vector<DiffLines> m_lines;
    LatestRequest m_loading;
    LatestRequest m_planning;
};

} // namespace fabricscope
