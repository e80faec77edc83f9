#pragma once

#include "app/desktop/menus.h"
#include "views/common/screen.h"

#include <QMainWindow>

class QSplitter;
class QStackedWidget;
class QToolBar;

namespace fabricscope {

class InspectorPanel;
class StartPage;

class MainWindow : public QMainWindow
{
public:
    explicit MainWindow(Workspace &workspace);
    ~MainWindow() override;
    MainWindow(const MainWindow &) = delete;
    MainWindow &operator=(const MainWindow &) = delete;

    Navigation &navigation() { return m_shell.navigation; }
    /// Cases are opened and all else is imported. The window then goes to `place`.
    void openPaths(const QStringList &paths, std::optional<Place> place = {});

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    bool focusNextPrevChild(bool isNext) override;

private:
    enum class Page {
        Today,
        JobList,
        Job,
        Map,
        Path,
        Timelines,
        Compare,
        Drift,
        Impact,
        Placement,
        Hours,
        Limits,
        Incident,
        Evidence
    };

    void addBars();
    void fitViewBar();
    void buildPages();
    void caseChanged();
    void present();
    void rememberComparison();
    Screen *screenFor(const Place &place);
    Screen *makeScreen(Page page);

    Shell m_shell;
    Menus m_menus;
    QString m_shownCase;
    std::optional<Place> m_firstPlace;

    QAction *m_clearMoment = nullptr;
    QList<QToolBar *> m_bars;
    QSplitter *m_columns = nullptr;
    QStackedWidget *m_pages = nullptr;
    StartPage *m_start = nullptr;
    InspectorPanel *m_inspector = nullptr;
    std::map<Page, Screen *> m_screens;
    QPointer<Screen> m_fileDiff;
};

} // namespace fabricscope
