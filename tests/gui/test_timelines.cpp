#include "tests/support/evidence.h"
#include "tests/support/window.h"
#include "widgets/timeline/overview.h"
#include "widgets/timeline/ruler.h"
#include "widgets/timeline/timeline.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

/// Job 1 on n1 from nine, and job 2 on n2 from ten past. Each has eight GPUs at 50 to 57 °C, but n1's gpu5 heats up.
void openTwoJobs(Window &ui, const Place &place)
{
    QByteArrayList all;
    for (const QByteArray node : {"n1", "n2"}) {
        for (int gpu = 0; gpu < 8; ++gpu) {
            const QByteArray labels = "'Hostname':'" + node + "','gpu':'" + QByteArray::number(gpu) + '\'';
            all.append(series("DCGM_FI_DEV_GPU_TEMP", labels, 121,
                              [&](int i) { return node == "n1" && gpu == 5 && i >= 60 ? 90 : 50 + gpu; }));
            all.append(
                series("DCGM_FI_DEV_POWER_USAGE", labels, 121, [&](int i) { return (node == "n1" ? 100 : 500) + i; }));
            all.append(series("DCGM_FI_DEV_FB_USED", labels, 121, [](int) { return 1024; }));
        }
    }
    ui.open({ui.box.write("metrics", rangeReply(all)),
             ui.box.write("jobs",
                          "JobID|NodeList|AllocTRES|State|Start\n1|n1|gres/"
                          "gpu=8|RUNNING|2026-12-14T09:00:00\n2|n2|gres/gpu=8|RUNNING|2026-12-14T09:10:00\n")},
            place);
}

QString titles(const Window &ui)
{
    QStringList texts;
    for (const TimelineRow &row : ui.find<Timeline>().rows())
        texts.append(row.title + (row.style == LaneStyle::Heat ? " (heat)" : ""));
    return texts.join(", ");
}

PlotArea areaOf(const Timeline &timeline, std::size_t row, int column = 0)
{
    return timeline.axis()
        .painterFor(timeline.viewport()->width())
        .areaOf(column, timeline.rows()[row], timeline.rectOf(row));
}

QPoint pointAt(const Timeline &timeline, std::size_t row, int minutes, double value)
{
    const PlotArea area = areaOf(timeline, row);
    return {qRound(area.xOf(timeFromMs(1000 * (tenOClock + 60LL * minutes)))), qRound(area.yOf(value))};
}

void hover(Timeline &timeline, QPoint point)
{
    QMouseEvent move(QEvent::MouseMove, point, point, Qt::NoButton, Qt::NoButton, {});
    QApplication::sendEvent(timeline.viewport(), &move);
}

} // namespace

class TestTimelines : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSelectedJobIsInspectedAndGoesToTheMap()
    {
        Window ui;
        openTwoJobs(ui, {.view = View::Timelines, .selection = "2", .subject = "2"});
        QVERIFY_HAS(ui.inspectorText(), "2026-12-14 09:10:00");
        ui.clickButton("Map");
        QCOMPARE(ui.place().overlay, "2");
    }

    void lanesAreArrangedByKeyboardAndKeptInTheCase()
    {
        Window ui;
        openTwoJobs(ui, {.view = View::Timelines, .subject = "1"});
        QCOMPARE(titles(ui), "GPU power, GPU temperature");
        Window::press(Qt::Key_L);
        Window::type("memory");
        Window::press(Qt::Key_Return);
        QCOMPARE(titles(ui), "GPU memory used, GPU power, GPU temperature");
        for (const int key : {Qt::Key_Down, Qt::Key_Delete, Qt::Key_H})
            Window::press(key);
        Window::press(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(titles(ui), "GPU temperature (heat), GPU memory used");
        Window::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(titles(ui), "GPU memory used, GPU temperature (heat)");

        const QString path = ui.workspace.casePath();
        ui.workspace.close();
        ui.open({path}, {.view = View::Timelines, .subject = "2"});
        QCOMPARE(titles(ui), "GPU memory used, GPU temperature (heat)");
    }

    void lanesAreArrangedByMouse()
    {
        Window ui;
        openTwoJobs(ui, {.view = View::Timelines, .subject = "1"});
        auto &timeline = ui.find<Timeline>();
        Window::drag(*timeline.viewport(), timeline.rectOf(1).topLeft() + QPoint(30, 8), timeline.rectOf(0).center());
        QCOMPARE(titles(ui), "GPU temperature, GPU power");
        Window::drag(*timeline.viewport(), timeline.rectOf(0).bottomLeft() + QPoint(300, -1), {300, 120});
        QCOMPARE(timeline.rectOf(0).height(), 120);
        Window::click(*timeline.viewport(), timeline.rectOf(1).topRight() + QPoint(-15, 10));
        QCOMPARE(titles(ui), "GPU temperature");
    }

    void aLaneOfAnyComponentIsAddedFromSearch()
    {
        Window ui;
        openTwoJobs(ui, {.view = View::Timelines, .subject = "1"});
        Window::press(Qt::Key_L);
        for (const char *text : {"n2/gpu3", "temp"}) {
            Window::type(text);
            Window::press(Qt::Key_Return);
        }
        const Lane &lane = *ui.find<Timeline>().rows().front().lanes.front();
        QCOMPARE(lane.subject, "n2/gpu3");
        QCOMPARE(lane.lines.at(0).curve.samples().values.back(), 53.0);
    }

    void hoverNamesTheSeriesUnderThePointer()
    {
        Window ui;
        openTwoJobs(ui, {.view = View::Timelines, .subject = "1"});
        auto &timeline = ui.find<Timeline>();
        QCOMPARE(timeline.rows()[1].lanes.front()->lines.at(0).name, "n1/gpu5");
        hover(timeline, pointAt(timeline, 1, 10, 52));
        QCOMPARE(timeline.hoverText(), "n1/gpu2   52 °C");
        timeline.toggleStyle(1);
        hover(timeline, {pointAt(timeline, 1, 50, 0).x(), areaOf(timeline, 1).rect.top() + 1});
        QCOMPARE(timeline.hoverText(), "n1/gpu5   90 °C");
    }

    void aRangeHasStatisticsAndCanBeCopied()
    {
        Window ui;
        openTwoJobs(ui, {.view = View::Timelines, .subject = "1"});
        auto &timeline = ui.find<Timeline>();
        Window::drag(*timeline.viewport(), pointAt(timeline, 0, 10, 150) - QPoint(2, 0),
                     pointAt(timeline, 0, 20, 150) + QPoint(2, 0));
        QVERIFY_HAS(ui.inspectorText(),
                    "mean 130 W · lowest 120 W · p5 121 W · median 130 W · p95 139 W · highest 140 W");
        Window::press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        const QStringList csv = QApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts);
        QCOMPARE(csv.size(), 1 + 8 * 21);
        QCOMPARE(csv[1], "2026-12-14T10:10:00Z,n1/gpu0,gpu.power,120,watts");
        Window::press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->image().width(), 2 * timeline.viewport()->width());
        Window::command("as svg");
        QVERIFY_HAS(QApplication::clipboard()->mimeData()->data("image/svg+xml"), ">GPU power</text>");

        Window::press(Qt::Key_Z);
        QCOMPARE(timeline.axis().view(), timeline.axis().selection());
        Window::press(Qt::Key_Escape);
        auto &overview = ui.find<Overview>();
        Window::click(overview, {overview.width() - 12, 10});
        QCOMPARE(timeline.axis().view().to, timeline.axis().bounds().to);
    }

    void keysAloneMoveTheMomentSelectAndAddANote()
    {
        Window ui;
        openTwoJobs(ui, {.view = View::Timelines, .subject = "1"});
        const TimeAxis &axis = ui.find<Timeline>().axis();
        Window::press(Qt::Key_Right);
        Window::press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(isoText(axis.selection().value().from) + isoText(ui.place().moment.value()),
                 "2026-12-14T10:31:00Z2026-12-14T10:32:00Z");
        Window::press(Qt::Key_N);
        Window::type("Swapped the fan");
        Window::press(Qt::Key_Return);
        QCOMPARE(axis.columns().front().events.at(0).text, "Swapped the fan");
        QCOMPARE(column(ui.box.run("fabricscope-cli", {"events", ui.workspace.casePath(), "--json"})["events"], "time"),
                 QStringList{"2026-12-14T10:32:00Z"});
        Window::press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(!ui.place().moment); // the whole scrub was one step
    }

    void twoColumnsShareScalesAndLineUp()
    {
        Window ui;
        openTwoJobs(ui, {.view = View::Timelines, .subject = "1"});
        const auto &timeline = ui.find<Timeline>();
        ui.fillIn("beside", "2");
        QCOMPARE(areaOf(timeline, 0, 0).values, areaOf(timeline, 0, 1).values);
        QVERIFY(areaOf(timeline, 0, 0).values.high >= 620);
        ui.find<QWidget>("alignment").setFocus();
        Window::press(Qt::Key_Down);
        QCOMPARE(timeline.axis().columns()[1].shift, std::chrono::minutes(10));
        Window::press(Qt::Key_Down);
        QVERIFY_HAS(ui.text(), "so these are by clock");

        ui.fillIn("beside", "-30m");
        QCOMPARE(isoText(areaOf(timeline, 0, 0).view.from) + isoText(areaOf(timeline, 0, 1).view.from),
                 "2026-12-14T10:30:00Z2026-12-14T10:00:00Z");
        ui.fillIn("beside", "-2h");
        QVERIFY_HAS(ui.answer(), "nothing that much earlier");
    }
};

FABRICSCOPE_TEST(TestTimelines);
#include "test_timelines.moc"
