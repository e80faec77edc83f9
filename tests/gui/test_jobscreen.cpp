#include "tests/support/evidence.h"
#include "tests/support/window.h"
#include "views/common/rowview.h"
#include "widgets/graphcanvas.h"
#include "widgets/heatgrid.h"
#include "widgets/timeline/timeline.h"

#include <QLineEdit>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

QStringList litBoxes(const Graph &graph)
{
    QStringList labels;
    for (const Graph::Vertex &vertex : graph.vertices) {
        if (vertex.isLit)
            labels.append(vertex.label);
    }
    labels.sort();
    return labels;
}

const Lane *laneOf(const Timeline &timeline, const QString &title, const QString &subject)
{
    const auto row = std::ranges::find_if(timeline.rows(), [&](const TimelineRow &each) {
        return each.title == title && each.lanes.front()->subject.endsWith(subject);
    });
    return row == timeline.rows().end() ? nullptr : row->lanes.front().get();
}

/// From the job list to the bad link, and from there to a GPU behind it.
void investigate(Window &ui, const QString &job, const QString &badPort, const QString &onset)
{
    auto &jobs = ui.find<RowView>();
    Window::type(job);
    QCOMPARE(jobs.rows().rowCount({}), 1);
    const QPoint firstRow = jobs.visualRect(jobs.rows().index(0, 0)).center();
    Window::click(*jobs.viewport(), firstRow);
    QTest::mouseDClick(jobs.viewport(), Qt::LeftButton, {}, firstRow);
    Window::settle();
    QVERIFY_HAS(ui.answer(), "at " + onset + ". First suspect: Errors have risen on " + badPort + " ⇄");

    const auto &timeline = ui.find<Timeline>();
    const Line &errors = laneOf(timeline, "Link errors", "ports")->lines.front();
    QVERIFY(errors.name == badPort && errors.isAlarming && errors.curve.samples().values.back() > 5);

    auto &canvas = ui.find<GraphCanvas>();
    const auto alarm
        = std::ranges::find_if(canvas.graph().edges, [](const Graph::Edge &edge) { return !edge.alarm.isEmpty(); });
    QVERIFY(alarm != canvas.graph().edges.end());
    Window::click(
        canvas,
        canvas.lineOf(static_cast<std::size_t>(alarm - canvas.graph().edges.begin())).pointAtPercent(0.5).toPoint());
    QCOMPARE(ui.place().selection, badPort);
    QVERIFY_HAS(ui.inspectorText(), "Other jobs");

    const QString leaf = badPort.section('/', 0, 0);
    auto &grid = ui.find<HeatGrid>();
    const int lastRow = static_cast<int>(grid.rows().size()) - 1; // in the same unit as the bad link
    const QString node = grid.rows().back().key;
    Window::click(*grid.viewport(), grid.rectOf(0, 0).center());
    for (int row = 0; row < lastRow; ++row)
        Window::press(Qt::Key_Down);
    const int rail = leaf.back().digitValue();
    Window::click(*grid.viewport(), grid.rectOf(lastRow, rail).center());
    QCOMPARE(ui.place().selection, node + "/gpu" + QString::number(rail));
    QCOMPARE(litBoxes(canvas.graph()), QStringList({node + (rail == 0 ? "/mlx5_0" : "/mlx5_4"), leaf}));
    for (const Graph::Edge &edge : canvas.graph().edges)
        QCOMPARE(edge.isLit, canvas.graph().vertices[edge.from].isLit);
    QCOMPARE(laneOf(timeline, "Link errors", "uplinks of " + leaf)->lines.front().name, badPort);
    QVERIFY_HAS(ui.inspectorText(), "inferred from the order of GPUs");

    Window::press(Qt::Key_Escape);
    QCOMPARE(litBoxes(canvas.graph()), QStringList());
    QVERIFY(!laneOf(timeline, "Link errors", "uplinks of " + leaf));
    Window::press(Qt::Key_Left, Qt::AltModifier);
    QCOMPARE(litBoxes(canvas.graph()).size(), 2);
}

void openSmallJob(Window &ui)
{
    const TestFabric fabric = TestFabric::twoLeaves();
    const QByteArray load
        = rangeReply({series("DCGM_FI_DEV_GPU_UTIL", "'Hostname':'n1','gpu':'0'", 61, [](int i) { return i; })});
    ui.open({ui.box.write("a", fabric.ibnetdiscover()), ui.box.write("b", fabric.tables()),
             ui.box.write("c", runningJobs({"1|a|n[1,3]|2"})), ui.box.write("d", load)},
            {.job = "1"});
}

} // namespace

class TestJobScreen : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void findsTheBadLinkInTheUplinkDrill()
    {
        NEEDS_SHARED_FILES;
        Window ui;
        ui.open({SHARED_DIR "drills/uplink/evidence"});
        investigate(ui, "770109", "leaf-su02-r0/53", "10:42:30");
    }

    void findsTheBadLinkInTheDemo()
    {
        Window ui;
        ui.clickButton("Open the demo");
        const QString job = ui.place().job;
        ui.clickButton("Jobs");
        investigate(ui, job, "leaf-su04-r2/55", "10:17:30");
    }

    void theUserCanStateTheRoutingMode()
    {
        Window ui;
        openSmallJob(ui);
        ui.clickButton("Links");
        const RowModel &links = ui.find<RowView>().rows();
        QCOMPARE(links.rowCount({}), 4);
        ui.find<QWidget>("routing").setFocus();
        Window::press(Qt::Key_End);
        QCOMPARE(links.rowCount({}), 6);
        QCOMPARE(links.index(5, 2).data(), "possible");
    }

    void theGridFollowsTheTimelinesRange()
    {
        Window ui;
        openSmallJob(ui);
        const auto mean = [&] { return ui.find<HeatGrid>().rows().front().cells.front().text; };
        QCOMPARE(mean(), "30");
        ui.find<Timeline>().setFocus();
        Window::press(Qt::Key_W);
        Window::press(Qt::Key_D);
        QCOMPARE(mean(), "39");
        Window::press(Qt::Key_F);
        QCOMPARE(mean(), "30");
    }

    void saysWhatIsMissing()
    {
        Window ui;
        ui.open({ui.box.write("jobs", runningJobs({"1|a|n[1,3]|2"}))}, {.job = "1"});
        QVERIFY_HAS(ui.text(), "The case has no telemetry.");
        QVERIFY_HAS(ui.text(), "no cabling between these nodes");
        ui.window.navigation().openJob("2");
        Window::settle();
        QVERIFY_HAS(ui.answer(), "no job 2");
    }
};

FABRICSCOPE_TEST(TestJobScreen);
#include "test_jobscreen.moc"
