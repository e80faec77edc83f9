#pragma once

#include "views/common/screen.h"

class QLineEdit;

namespace fabricscope {

class GraphCanvas;
class LanePanel;
class Pane;
class RowView;

/// The path between two adapters.
class PathScreen : public Screen
{
public:
    explicit PathScreen(Shell &shell);

    void present() override;

private:
    struct Traced;

    static Traced trace(const Cloud &cloud, const Place &place);
    void display(const std::shared_ptr<const Traced> &traced);
    void showNoPath(const QString &message, QAction *remedy);

    QLineEdit *m_from;
    QLineEdit *m_to;
    GraphCanvas *m_drawing;
    RowView *m_hops;
    Pane *m_drawingPane;
    Pane *m_hopsPane;
    LanePanel *m_timelines;
    LatestRequest m_tracing;
    QString m_shownPath;
};

} // namespace fabricscope
