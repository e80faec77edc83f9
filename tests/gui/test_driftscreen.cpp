#include "tests/support/window.h"
#include "widgets/diff/diffview.h"

#include <QPlainTextEdit>

using namespace fabricscope;
using namespace fabricscope::test;

class TestDriftScreen : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFindingShowsItsLinesItsPlanAndCanBeAccepted()
    {
        Window ui;
        ui.box.cli("demo", {"--gpus", "512"});
        ui.open({ui.box.casePath()}, {.view = View::Drift});
        QVERIFY_HAS(ui.answer(), "loses PFC on priority 3");
        const DiffView &view = ui.find<DiffView>();
        QCOMPARE(view.lines().rows()[view.currentRow()].after.value(), "pfc_enable 4");
        const std::size_t first = view.currentRow();
        Window::press(Qt::Key_F7);
        QVERIFY(view.currentRow() > first);

        ui.clickButton("Restore…");
        QVERIFY_HAS(ui.find<QPlainTextEdit>("restore").toPlainText(), "\"value\":\"3,4\"");
        ui.clickButton("Close");

        ui.clickButton("Accept…");
        ui.fillIn("reason", "lossy trial");
        QVERIFY(!ui.answer().contains("PFC"));
        ui.window.activateWindow();
        Window::command("Undo");
        QVERIFY_HAS(ui.answer(), "loses PFC on priority 3");
    }

    void twoFilesAreComparedWithNoCase()
    {
        Window ui;
        QByteArray text = "hostname a\n";
        for (int port = 1; port < 200; ++port)
            text += "interface Ethernet" + QByteArray::number(port) + "\n   mtu 9214\n";
        ui.open({ui.box.write("a", text),
                 ui.box.write("b", QByteArray(text).replace("t90\n   mtu 9214", "t90\n   mtu 1500"))});
        QVERIFY(!ui.workspace.cloud());
        QCOMPARE(ui.answer(), "a has “mtu 1500” in place of “mtu 9214” on Ethernet90.");
        const DiffView &view = ui.find<DiffView>();
        QCOMPARE(view.lines().lines().size(), 7U);
        ui.clickButton("Unified");
        QCOMPARE(view.lines().lines().size(), 8U);
        ui.fillIn("findInConfig", "ethernet150");
        QCOMPARE(view.lines().rows()[view.currentRow()].after.value(), "interface Ethernet150");
    }

    void onlyTheWordsThatDifferAreMarked()
    {
        QCOMPARE(differingPart("mtu 9216 force", "mtu 9000 force"), std::pair(qsizetype{4}, qsizetype{4}));
        QCOMPARE(differingPart("vlan 3,4", "vlan 4"), std::pair(qsizetype{5}, qsizetype{2}));
    }
};

FABRICSCOPE_TEST(TestDriftScreen);
#include "test_driftscreen.moc"
