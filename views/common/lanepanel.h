#pragma once

#include "views/common/shell.h"
#include "widgets/pane.h"
#include "widgets/timeline/timeline.h"
#include "workspace/board.h"

class QMenu;
class QToolButton;

namespace fabricscope {

/// A timeline filled from the case. Lanes are read one by one in the background, and show as they come.
class LanePanel : public Pane
{
    Q_OBJECT

public:
    struct Column
    {
        std::shared_ptr<const Scope> scope;
        Duration shift{};
        QString title;

        bool operator==(const Column &) const = default;
    };

    /// The user arranges the lanes, and the case keeps that under `boardName`.
    LanePanel(Shell &shell, QString boardName);
    /// Lanes that cannot be arranged.
    LanePanel(Shell &shell, const QString &title, Board lanes);

    Timeline &timeline() const { return *m_timeline; }
    /// No cloud empties it.
    void setColumns(const std::shared_ptr<const Cloud> &cloud, std::vector<Column> columns, TimeRange bounds);
    void setFixedLanes(Board lanes);
    /// They come first, and follow the selection. Those of another cloud than the columns' are ignored.
    void setTransientLanes(std::vector<LaneQuery> lanes, const std::shared_ptr<const Cloud> &cloud);
    /// Of the range that the user has selected; empty without one.
    const Document &statistics() const { return m_statistics; }

Q_SIGNALS:
    void statisticsChanged();

private:
    LanePanel(Shell &shell, const QString &title, QString boardName, Timeline *timeline);

    void addActions();
    void showMenu(QPoint point);
    Board board() const;
    std::vector<LaneQuery> queriesFor(const LaneSpec &spec) const;
    void updateEvents();
    void updateRows();
    void loadNext();
    void updateStatistics();
    void keepArrangement();
    void addLane();
    void addNote();
    void pinLane();
    void copyPicture(bool isSvg);
    void copyCsv();

    Shell &m_shell;
    QString m_boardName;
    Board m_fixedLanes;
    Timeline *m_timeline;
    QLabel *m_range;
    QToolButton *m_zoom;
    QAction *m_addLane = nullptr;
    QList<QAction *> m_laneActions;

    std::shared_ptr<const Cloud> m_cloud;
    std::vector<Column> m_columns;
    std::vector<LaneQuery> m_transient;
    std::vector<std::vector<LaneQuery>> m_queries; // by row and column
    std::vector<std::pair<LaneQuery, std::shared_ptr<const Lane>>> m_loaded;
    bool m_isLoading = false;
    LatestRequest m_summing;
    Document m_statistics;
};

} // namespace fabricscope
