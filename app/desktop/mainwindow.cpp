#include "app/desktop/mainwindow.h"

#include "app/desktop/rulealerts.h"
#include "app/desktop/settings.h"
#include "reports/html.h"
#include "views/capacity/hoursscreen.h"
#include "views/capacity/limitsscreen.h"
#include "views/capacity/placementscreen.h"
#include "views/common/inspector.h"
#include "views/common/inspectorpanel.h"
#include "views/common/taskstrip.h"
#include "views/compare/comparescreen.h"
#include "views/drift/driftscreen.h"
#include "views/drift/filediffscreen.h"
#include "views/evidence/evidencescreen.h"
#include "views/fabric/mapscreen.h"
#include "views/fabric/pathscreen.h"
#include "views/impact/impactscreen.h"
#include "views/incident/incidentscreen.h"
#include "views/job/jobscreen.h"
#include "views/jobs/joblistscreen.h"
#include "views/start/startpage.h"
#include "views/timelines/timelinesscreen.h"
#include "views/today/todayscreen.h"
#include "widgets/controls.h"
#include "widgets/elidedlabel.h"
#include "widgets/taborder.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>

namespace fabricscope {

namespace {

constexpr const char *comparisonName = "timelines/columns";

QStringList localFilesIn(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

template <class Kind>
Screen *make(Shell &shell)
{
    return new Kind(shell);
}

bool hasDetachedPane(const Screen &screen)
{
    return std::ranges::any_of(screen.findChildren<QFrame *>("pane"), &QWidget::isWindow);
}

} // namespace

MainWindow::MainWindow(Workspace &workspace)
    : m_shell(workspace, this)
    , m_menus(*this, m_shell)
{
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setWindowIcon(icon("fabricscope"));
    addBars();
    new RuleAlerts(m_shell, *this);
    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new TaskStrip(m_shell));
    buildPages();
    resize(1366, 768);
    restoreGeometry(settings::geometry());

    connect(&m_shell.navigation, &Navigation::moved, this, &MainWindow::present);
    connect(&workspace, &Workspace::cloudChanged, this, &MainWindow::caseChanged);
    connect(&workspace, &Workspace::finished, this, [this](const std::vector<Paragraph> &, const QString &jobId) {
        if (!jobId.isEmpty())
            m_shell.navigation.openJob(jobId);
    });
    connect(&m_menus, &Menus::filesToCompare, this, [this](const QString &before, const QString &after) {
        delete m_fileDiff;
        m_fileDiff = new FileDiffScreen(m_shell, before, after);
        m_pages->setCurrentIndex(m_pages->addWidget(m_fileDiff));
        m_inspector->hide();
        m_fileDiff->present();
        m_fileDiff->takeFocus();
    });
    // Widgets take their fonts and sizes when they are made.
    connect(&m_menus, &Menus::looksChanged, this, [this] {
        buildPages();
        fitViewBar();
        present();
    });
    caseChanged();
}

/// The pages refer to the shell, so they go first.
MainWindow::~MainWindow()
{
    disconnect(&m_shell.navigation, nullptr, this, nullptr);
    delete centralWidget();
}

void MainWindow::closeEvent(QCloseEvent *)
{
    settings::setGeometry(saveGeometry());
}

void MainWindow::resizeEvent(QResizeEvent *event)
{
    QMainWindow::resizeEvent(event);
    fitViewBar();
}

/// In a low window the views go without their icons, so that all of them show.
void MainWindow::fitViewBar()
{
    constexpr int iconAndPadding = 43;
    const int line = QFontMetrics(QApplication::font()).height();
    const int needed = static_cast<int>(m_menus.views.size()) * (line + iconAndPadding) + 5 * line;
    m_bars.front()->setToolButtonStyle(height() < needed ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextUnderIcon);
}

/// Screens are made, and their controls come and go, while the window is open.
bool MainWindow::focusNextPrevChild(bool isNext)
{
    orderTabsByLayout(*this);
    return QMainWindow::focusNextPrevChild(isNext);
}

void MainWindow::addBars()
{
    auto *views = new QToolBar;
    views->setObjectName("views");
    views->setIconSize({20, 20});
    views->addActions(m_menus.views);
    addToolBar(Qt::LeftToolBarArea, views);

    auto *top = new QToolBar;
    top->setIconSize({18, 18});
    top->addActions({m_menus.back, m_menus.forward});
    auto *search = new QPushButton(icon("search", Tone::Quiet),
                                   ' ' + Tr::tr("Search jobs, hosts, GUIDs, serials, tenants      Ctrl+K"));
    search->setObjectName("search");
    connect(search, &QPushButton::clicked, m_menus.search, &QAction::trigger);
    top->addWidget(search);

    // What there is to say that is no problem. It fills the gap, so that nothing moves when it goes.
    QLabel *status = new ElidedLabel(Qt::ElideMiddle);
    status->setProperty("role", "quiet");
    status->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    status->setMinimumWidth(1);
    status->setContentsMargins(8, 0, 0, 0);
    connect(&m_shell, &Shell::remarked, status, [status](const std::vector<Paragraph> &remarks) {
        const auto last = std::find_if(remarks.rbegin(), remarks.rend(),
                                       [](const Paragraph &remark) { return remark.tone < Tone::Warning; });
        status->setText(last == remarks.rend() ? QString() : last->text);
    });
    connect(&m_shell.navigation, &Navigation::moved, status, &QLabel::clear);
    top->addWidget(status);

    QAction *live = top->addAction({}, &m_shell.workspace, &Workspace::stopFollowing);
    live->setVisible(false);
    top->widgetForAction(live)->setProperty("toolButtonStyle", Qt::ToolButtonTextBesideIcon);
    connect(&m_shell.workspace, &Workspace::liveChanged, live, [this, live](const std::vector<Paragraph> &sources) {
        const auto behind = std::ranges::count(sources, Tone::Warning, &Paragraph::tone);
        live->setVisible(!sources.empty());
        live->setIcon(behind > 0 ? icon("warning", Tone::Warning) : icon("close"));
        live->setText(behind > 0 ? Tr::tr("Live, %1 behind").arg(behind) : Tr::tr("Live"));
        live->setToolTip(toHtml({sources.begin(), sources.end()}) + Tr::tr("Click to stop following."));
        if (behind > 0 && !m_shell.workspace.cloud())
            Q_EMIT m_shell.remarked(sources);
    });
    m_clearMoment
        = top->addAction(icon("close"), {}, this, [this] { m_shell.navigation.set(&Place::moment, std::nullopt); });
    m_clearMoment->setToolTip(Tr::tr("Go back to the latest moment"));
    top->addActions({m_shell.importFiles, m_shell.connectToSource});
    for (QAction *action : {m_clearMoment, m_shell.importFiles, m_shell.connectToSource})
        top->widgetForAction(action)->setProperty("toolButtonStyle", Qt::ToolButtonTextBesideIcon);
    addToolBar(top);
    m_bars = {views, top};
    for (QToolBar *bar : std::as_const(m_bars))
        bar->setMovable(false);
}

void MainWindow::buildPages()
{
    m_screens.clear();
    delete m_columns;
    m_pages = new QStackedWidget;
    m_start = new StartPage(m_menus.waysToStart);
    m_inspector = new InspectorPanel(m_shell);
    m_pages->setMinimumSize(480, 320); // or the widest page, even when hidden, would squeeze the inspector
    m_pages->addWidget(m_start);
    connect(m_start, &StartPage::caseChosen, &m_shell.workspace, &Workspace::open);
    connect(&m_inspector->inspector(), &Inspector::followed, this,
            [this](const Text &name) { screenFor(m_shell.navigation.place())->follow(name); });
    m_columns = static_cast<QSplitter *>(splitter("inspector", Qt::Horizontal, {{m_pages, 79}, {m_inspector, 21}}));
    m_columns->setHandleWidth(1);
    m_inspector->hide();
    static_cast<QBoxLayout *>(centralWidget()->layout())->addWidget(m_columns, 1);
}

void MainWindow::openPaths(const QStringList &paths, std::optional<Place> place)
{
    m_firstPlace = std::move(place);
    m_menus.openPaths(paths);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(!localFilesIn(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    openPaths(localFilesIn(*event->mimeData()));
}

void MainWindow::caseChanged()
{
    const QString path = m_shell.workspace.casePath();
    setWindowTitle(path.isEmpty() ? QString() : QFileInfo(path).completeBaseName());
    if (std::exchange(m_shownCase, path) == path) {
        present();
        return;
    }
    // Screens hold on to the case that they show, and edits are of one case.
    for (const auto &[page, screen] : std::exchange(m_screens, {}))
        delete screen;
    m_shell.edits.clear();
    if (!path.isEmpty())
        settings::addRecentCase(path);
    Place place = std::exchange(m_firstPlace, {}).value_or(Place());
    if (const QStringList kept = m_shell.workspace.userData(comparisonName).split('\n');
        place.subject.isEmpty() && kept.size() == 3)
        std::tie(place.subject, place.beside, place.alignment)
            = std::tuple(kept[0], kept[1], Alignment(std::clamp(kept[2].toInt(), 0, 2)));
    if (!path.isEmpty() && m_shell.workspace.cloud()->samples().series().empty())
        place.colouring = Colouring::LinkRate;
    m_shell.navigation.restart(place);
}

/// Only a comparison is worth keeping, so that looking around writes nothing to the case.
void MainWindow::rememberComparison()
{
    const Place &place = m_shell.navigation.place();
    m_shell.workspace.setUserData(
        comparisonName,
        place.beside.isEmpty()
            ? QString()
            : QStringList{place.subject, place.beside, QString::number(static_cast<int>(place.alignment))}.join('\n'));
}

Screen *MainWindow::makeScreen(Page page)
{
    constexpr std::array makers{make<TodayScreen>,    make<JobListScreen>,   make<JobScreen>,     make<MapScreen>,
                                make<PathScreen>,     make<TimelinesScreen>, make<CompareScreen>, make<DriftScreen>,
                                make<ImpactScreen>,   make<PlacementScreen>, make<HoursScreen>,   make<LimitsScreen>,
                                make<IncidentScreen>, make<EvidenceScreen>}; // in the order of Page
    return makers.at(static_cast<std::size_t>(page))(m_shell);
}

Screen *MainWindow::screenFor(const Place &place)
{
    using enum Page;
    const std::array pages{Today,
                           place.job.isEmpty() ? JobList : Job,
                           place.isTracing ? Path : Map,
                           Timelines,
                           Compare,
                           Drift,
                           Impact,
                           Page(static_cast<int>(Page::Placement) + static_cast<int>(place.capacityTab)),
                           Page::Incident,
                           Evidence}; // by view
    const Page page = pages.at(static_cast<std::size_t>(place.view));
    Screen *&screen = m_screens[page];
    if (screen)
        return screen;
    screen = makeScreen(page);
    m_pages->addWidget(screen);
    connect(screen, &Screen::inspected, this, [this, from = screen](const Document &document) {
        if (from == m_pages->currentWidget())
            m_inspector->display(document);
    });
    return screen;
}

void MainWindow::present()
{
    const bool hasCase = m_shell.workspace.cloud() != nullptr;
    const Place &place = m_shell.navigation.place();
    for (QToolBar *bar : std::as_const(m_bars))
        bar->setVisible(hasCase);
    m_clearMoment->setVisible(place.moment.has_value());
    m_clearMoment->setText(place.moment ? Tr::tr("As of %1").arg(localText(*place.moment, m_shell.workspace.zone()))
                                        : QString());
    if (!hasCase) {
        m_inspector->hide();
        m_start->setRecentCases(settings::recentCases());
        m_pages->setCurrentWidget(m_start);
        return;
    }
    Screen *current = screenFor(place);
    if (current != m_pages->currentWidget()) {
        m_pages->setCurrentWidget(current);
        current->takeFocus();
    }
    for (const auto &[page, screen] : m_screens) {
        if (screen == current || (hasDetachedPane(*screen) && (page != Page::Job || !place.job.isEmpty())))
            screen->present();
    }
    if (place.view == View::Timelines)
        rememberComparison();
}

} // namespace fabricscope
