#include "tests/support/evidence.h"
#include "tests/support/window.h"
#include "views/fabric/mapscreen.h"
#include "widgets/timeline/ruler.h"

#include <QDir>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

BoxIndex boxNamed(const MapView &map, const QString &label)
{
    const MapTree &tree = *map.shape()->tree;
    for (BoxIndex box = 0; box < tree.boxes.size(); ++box) {
        if (tree.labelOf(box) == label)
            return box;
    }
    qFatal("The map has no %s", qPrintable(label));
}

Ink inkOf(const MapView &map, const QString &label)
{
    return map.look()->boxes[boxNamed(map, label)];
}

qsizetype countOf(const MapView &map, Stroke stroke)
{
    return std::ranges::count(map.look()->wires, stroke, &MapLook::Line::stroke);
}

void choose(Window &ui, const QString &box, int index)
{
    ui.find<QWidget>(box).setFocus();
    Window::press(Qt::Key_Home);
    for (int i = 0; i < index; ++i)
        Window::press(Qt::Key_Down);
}

} // namespace

class TestMap : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void opensFromTheWholeCloudToAPortByMouseAndByKeys()
    {
        Window ui;
        ui.clickButton("Open the demo");
        Window::press(Qt::Key_2, Qt::ControlModifier);
        auto &map = ui.find<MapView>();
        QVERIFY_HAS(ui.answer(), "highest on leaf-su04-r2/55");
        QCOMPARE(inkOf(map, "leaf-su04-r[0-7]"), Ink::Level4);
        Window::click(map, (map.rectOf(boxNamed(map, "leaf-su04-r[0-7]")).topLeft() + QPointF(4, 4)).toPoint());
        const MapBox leaf = map.shape()->tree->boxes[boxNamed(map, "leaf-su04-r2")];
        Window::click(map, map.rectOf(leaf.firstChild + 54).center().toPoint());
        QCOMPARE(ui.place().selection, "leaf-su04-r2/55");
        QVERIFY_HAS(ui.inspectorText(), "1/28/1");
        QVERIFY_HAS(ui.inspectorText(), "observed · ibnetdiscover.txt · 24 min earlier");

        for (const int key : {Qt::Key_Backspace, Qt::Key_Backspace, Qt::Key_Down, Qt::Key_Return, Qt::Key_Right,
                              Qt::Key_Return, Qt::Key_Down})
            Window::press(key);
        QCOMPARE(ui.place().selection, "gpu-066/gpu0");
        QCOMPARE(map.boxAt(map.rectOf(map.selected()).center()), map.selected());
    }

    void foldsColoursOverlaysAndMovesWithTime()
    {
        Window ui;
        ui.clickButton("Open the demo");
        const QString job = ui.place().job;
        ui.clickButton("Fabric");
        const auto &map = ui.find<MapView>();
        const std::vector<QRectF> layout = map.shape()->geometry.rects;
        auto &ruler = ui.find<Ruler>();
        Window::drag(ruler, {ruler.width() - 30, 5}, {ruler.width() / 4, 5});
        QCOMPARE(inkOf(map, "leaf-su04-r2"), Ink::Calm);
        QCOMPARE(countOf(map, Stroke::Hidden), 8);
        QVERIFY(map.shape()->geometry.rects == layout);

        ui.clickButton("Changes");
        ui.clickButton("As of");
        QVERIFY_HAS(ui.answer(), "8 links added, 1 link at another rate");
        ui.clickButton("Changes");

        const std::array answers{"Waiting is longest on leaf-su04-r2/55", "The busiest link is",
                                 "1 link is slower than its tier", "4 tenants are on", "jobs are on"};
        for (int i = 0; i < std::ssize(answers); ++i) {
            choose(ui, "colouring", i + 1);
            QVERIFY_HAS(ui.answer(), answers.at(i));
        }
        ui.fillIn("overlay", job + ", 416242");
        QCOMPARE(ui.answer(), "These jobs share 32 of the 912 links that they can cross.");
        choose(ui, "fold", 1);
        QCOMPARE(map.shape()->tree->boxes[boxNamed(map, "Rail 2")].childCount, 4U);
        choose(ui, "fold", 2);
        QCOMPARE(map.shape()->tree->boxes[boxNamed(map, "gpu-005")].parent, boxNamed(map, "C01-02"));
    }

    void possibleIntendedAndStaleLinksDiffer()
    {
        TestFabric fabric = TestFabric::twoLeaves();
        Window ui;
        ui.box.import({fabric.ibnetdiscover()}, {"--as", "intended"});
        fabric.unplug("leaf1", 2);
        ui.box.import({fabric.ibnetdiscover("Mon Dec 14 09:00:00 2026"), runningJobs({"1|a|n[1,3]|2"})});
        ui.open({ui.box.casePath()}, {.view = View::Fabric, .overlay = "1"});
        const auto &map = ui.find<MapView>();
        const auto counts = [&] {
            return std::array{countOf(map, Stroke::Solid), countOf(map, Stroke::Dashed), countOf(map, Stroke::Dotted),
                              countOf(map, Stroke::DashDotted)};
        };
        QCOMPARE(counts(), (std::array<qsizetype, 4>{1, 6, 1, 0}));
        ui.window.navigation().go({.view = View::Fabric, .moment = timeFromMs(1000 * (tenOClock + 2 * 86'400))});
        Window::settle();
        QCOMPARE(counts(), (std::array<qsizetype, 4>{0, 0, 1, 7}));
    }

    void exportsPicturesAndDot()
    {
        Window ui;
        ui.open({ui.box.write("fabric", TestFabric::twoLeaves().ibnetdiscover())}, {.view = View::Fabric});
        const QSize size = ui.find<MapView>().size(); // before any message takes room
        for (const char *name : {"map.svg", "map.png", "map.dot", "map.doc"})
            ui.find<MapScreen>().exportTo(ui.box.path(name));
        Window::settle();
        QVERIFY_HAS(readFile(ui.box.path("map.svg")), ">spine2</text>");
        QCOMPARE(QImage(ui.box.path("map.png")).size(), 2 * size);
        QVERIFY_HAS(readFile(ui.box.path("map.dot")),
                    json("'leaf1' -- 'n2' [from_port='2', to_port='mlx5_0/1', rate='4xHDR'];"));
        QVERIFY(!QFileInfo::exists(ui.box.path("map.doc")));
    }

    void realFabricsAreLaidOutWithoutOverlap()
    {
        NEEDS_SHARED_FILES;
        for (const char *file :
             {"ibnetdiscover/topograph-ndr-dgx.txt", "ibnetdiscover/jabl-1.topo",
              "ibnetdiscover-ports/hwloc-plafrim.txt", "iblinkinfo", "slurm-topology/topograph-tree.conf"}) {
            Window ui;
            ui.open({SHARED_DIR "corpus/" + QString(file)}, {.view = View::Fabric});
            const MapShape &shape = *ui.find<MapView>().shape();
            const std::vector<QRectF> &rects = shape.geometry.rects;
            for (BoxIndex box = 0; box < rects.size(); ++box) {
                const BoxIndex parent = shape.tree->boxes[box].parent;
                QVERIFY2(!rects[box].isEmpty() && (parent == noBox || rects[parent].contains(rects[box])), file);
                for (BoxIndex other = parent == noBox ? 0 : shape.tree->boxes[parent].firstChild; other < box; ++other)
                    QVERIFY2(!rects[other].intersects(rects[box]), file);
            }
        }
    }
};

FABRICSCOPE_TEST(TestMap);
#include "test_map.moc"
