#include "tests/support/window.h"
#include "views/common/rowview.h"
#include "widgets/barview.h"

#include <QCheckBox>
#include <QDialog>
#include <QMenu>

using namespace fabricscope;
using namespace fabricscope::test;

class TestCapacityScreens : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fromAJobThatWaitsToTheJobsBehindANumber()
    {
        Window ui;
        ui.box.cli("demo");
        ui.open({ui.box.casePath()}, {.view = View::Capacity});
        QVERIFY_HAS(ui.answer(), "Of 80 GPUs free, it can use 16 and needs 64");
        QVERIFY_HAS(ui.inspectorText(), "burn-in");
        ui.clickButton("Type, memory, tenant, duration…");
        ui.fillIn("type", "a100");
        QVERIFY_HAS(ui.answer(), "80 of another type");
        Window::press(Qt::Key_Left, Qt::AltModifier);
        auto &history = ui.find<BarView>("history");
        Window::click(history, history.centreOf(3));
        QVERIFY(ui.place().moment && ui.place().request && ui.place().request->gpus == 64);

        const auto tabsLeft = [&ui] { return ui.find<QWidget>("tabs").mapTo(&ui.window, QPoint()).x(); };
        const int leftBefore = tabsLeft();
        ui.clickButton("GPU-hours");
        QCOMPARE(tabsLeft(), leftBefore);
        ui.fillIn("price", "$2");
        QVERIFY_HAS(ui.answer(), "worth $");
        auto &categories = ui.find<BarView>("categories");
        Window::click(categories, categories.centreOf(static_cast<std::size_t>(Spent::Hung)));
        auto &rows = ui.find<RowView>();
        const QString job = rows.rows().textAt(rows.rows().index(0, 1)).content;
        QCOMPARE(job, ui.box.cli("capacity", {"--category", "hung"})["entries"][0]["name"].toString());
        Q_EMIT rows.activated(rows.rows().index(0, 0));
        Window::settle();
        QCOMPARE(ui.place().job, job);
        Window::press(Qt::Key_Left, Qt::AltModifier);

        ui.clickButton("Limits");
        QVERIFY_HAS(ui.answer(), "Power of C01-06");
        for (QAction *action : ui.window.findChildren<QAction *>()) {
            if (action->text() == "The review as HTML…" && !QFile::exists(ui.box.path("out.html"))) {
                action->trigger();
                Window::settle();
                ui.fillIn("fileNameEdit", ui.box.path("out.html"));
            }
        }
        QVERIFY_HAS(readFile(ui.box.path("out.html")), "worth $");
        ui.clickButton("Prepare for offline…");
        QVERIFY(ui.find<QCheckBox>("aggregate").isChecked());
    }
};

FABRICSCOPE_TEST(TestCapacityScreens);
#include "test_capacityscreens.moc"
