#include "views/fabric/pathscreen.h"

#include "analysis/pathfinder.h"
#include "reports/jobreport.h"
#include "reports/pathreport.h"
#include "reports/plaintext.h"
#include "views/common/componentfield.h"
#include "views/common/lanepanel.h"
#include "views/common/linkdrawing.h"
#include "views/common/rowview.h"
#include "views/fabric/mapscreen.h"
#include "widgets/controls.h"
#include "widgets/graphcanvas.h"

#include <QToolButton>

namespace fabricscope {

struct PathScreen::Traced
{
    Paragraph headline;
    std::vector<Paragraph> caveats;
    Table hops;
    Graph drawing;
    Scope scope;
};

PathScreen::PathScreen(Shell &shell)
    : Screen(shell)
    , m_from(componentField(shell.workspace, Tr::tr("From: an adapter or GPU")))
    , m_to(componentField(shell.workspace, Tr::tr("To")))
    , m_drawing(new GraphCanvas)
    , m_hops(new RowView)
    , m_drawingPane(new Pane({}, scrolling(m_drawing)))
    , m_hopsPane(new Pane(Tr::tr("Hops"), m_hops))
    , m_timelines(new LanePanel(shell, Tr::tr("Timelines"),
                                {{"port.errors", Scope::Part::Fabric},
                                 {"port.transmit", Scope::Part::Fabric},
                                 {"port.transmit_wait", Scope::Part::Fabric}}))
    , m_tracing(this)
{
    addRoutingChoice();
    addTool(fabricPageChoice(shell.navigation));
    m_from->setObjectName("pathFrom");
    m_to->setObjectName("pathTo");
    QToolButton *reverse = toolButton(Tr::tr("Reverse"), Tr::tr("The way back is often another"));
    m_drawingPane->addTool(m_from, 1);
    m_drawingPane->addTool(m_to, 1);
    m_drawingPane->addTool(reverse);
    setBody(splitter(
        "path", Qt::Vertical,
        {{splitter("pathTop", Qt::Horizontal, {{m_drawingPane, 56}, {m_hopsPane, 44}}), 50}, {m_timelines, 50}}));
    setFirstFocus(m_from);
    m_drawing->setAccessibleName(Tr::tr("Fabric path"));

    const auto ask = [this](const QLineEdit *from, const QLineEdit *to) {
        Place next = place();
        next.pathFrom = from->text().trimmed();
        next.pathTo = to->text().trimmed();
        this->shell().navigation.go(next);
    };
    for (const QLineEdit *field : {m_from, m_to})
        connect(field, &QLineEdit::editingFinished, this, [this, ask] { ask(m_from, m_to); });
    connect(reverse, &QToolButton::clicked, this, [this, ask] { ask(m_to, m_from); });
    connect(m_drawing, &GraphCanvas::picked, this, &PathScreen::select);
    connect(m_hops, &RowView::picked, this, &Screen::follow);
}

PathScreen::Traced PathScreen::trace(const Cloud &cloud, const Place &place)
{
    constexpr std::size_t mostRows = 5000;
    PathFinder finder(cloud, place.moment, place.routing);
    const PathAnswer answer = finder.find(place.pathFrom, place.pathTo);
    const Inventory &inventory = cloud.inventory();
    const Fabric &fabric = cloud.networkAt(finder.moment()).fabric;
    Traced traced{pathHeadline(inventory, answer), {}, pathTable(inventory, fabric, answer, mostRows)};
    std::ranges::transform(answer.findings, std::back_inserter(traced.caveats), paragraphOf);
    traced.caveats.push_back({finder.routing().explanation, Tone::Quiet});

    const std::vector<UsedLink> links = linksOf(inventory, fabric, answer);
    const LinkErrors errors = findLinkErrors(cloud, endsOf(links), cloud.defaultWindow());
    traced.scope = scopeOfLinks(cloud, links, errors);
    Focus focus{.devices = {inventory.ports[answer.from].device, inventory.ports[answer.to].device}};
    for (const Component selected : inventory.lookUp(place.selection)) {
        if (selected.port())
            focus.links = {fabric.at(selected.port()).link};
        else if (selected.device())
            focus.devices.push_back(selected.device());
    }
    traced.drawing = drawLinks(cloud, finder.moment(), links, errors, focus);
    return traced;
}

void PathScreen::present()
{
    const Fabric &fabric = cloud()->networkAt(cloud()->defaultMoment()).fabric;
    setTitle(Tr::tr("Fabric"), counted(fabric.links().size(), Tr::tr("%1 link"), Tr::tr("%1 links")));
    showText(*m_from, place().pathFrom);
    showText(*m_to, place().pathTo);
    inspect(place().moment);
    m_tracing.cancel();
    if (fabric.links().empty()) {
        setAnswer({Tr::tr("The case has no cabling.")});
        showNoPath(Tr::tr("Cabling comes from ibnetdiscover or iblinkinfo, and routes from dump_fts."),
                   shell().importFiles);
    } else if (place().pathFrom.isEmpty() || place().pathTo.isEmpty()) {
        setAnswer({Tr::tr("Name two adapters to trace the path between them.")});
        showNoPath(Tr::tr("For example, %1.").arg(cloud()->inventory().name(fabric.links().front().a)), nullptr);
    } else {
        m_tracing.run(
            [cloud = cloud(), place = place()] { return std::make_shared<const Traced>(trace(*cloud, place)); },
            [this](const Result<std::shared_ptr<const Traced>> &traced) {
                if (traced) {
                    display(*traced);
                    return;
                }
                setAnswer({traced.error().text(), Tone::Warning});
                showNoPath({}, nullptr);
            });
    }
}

void PathScreen::showNoPath(const QString &message, QAction *remedy)
{
    m_drawingPane->showMessage(message, remedy);
    m_hopsPane->hide();
    m_timelines->hide();
    m_shownPath.clear();
}

void PathScreen::display(const std::shared_ptr<const Traced> &traced)
{
    setAnswer(traced->headline, traced->caveats);
    m_drawingPane->showContent();
    m_hopsPane->show();
    m_timelines->show();
    m_drawing->setGraph(traced->drawing);
    // Picking a hop traces again, and must not take the table's selection away.
    if (const QString shown = toPlainText({traced->hops}); std::exchange(m_shownPath, shown) != shown)
        m_hops->rows().setTable(traced->hops);
    m_timelines->setColumns(cloud(), {{{traced, &traced->scope}}}, traced->scope.window);
}

} // namespace fabricscope
