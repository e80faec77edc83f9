#include "tests/support/window.h"
#include "views/common/rowview.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBrowser>

using namespace fabricscope;
using namespace fabricscope::test;

class TestIncidentScreen : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fromTheEvidenceToTheCustomersFile()
    {
        Window ui;
        const Run demo = ui.box.cli("demo", {"--gpus", "512", "--fault", "cable"});
        const QString tenant = ui.box.cli("job", {demo["slow_job"].toString()})["tenant"].toString();
        ui.open({ui.box.casePath()}, {.view = View::Incident});
        QVERIFY_HAS(ui.answer(), demo["slow_job"].toString());
        ui.clickButton("New incident…");
        ui.fillIn("title", "<b>Slow</b>");
        QVERIFY_HAS(ui.text(), "<b>Slow</b>");

        auto &timeline = ui.find<RowView>("timeline");
        const int before = timeline.rows().rowCount({});
        ui.window.activateWindow();
        timeline.setFocus();
        Window::settle();
        Window::press(Qt::Key_A);
        ui.find<QLineEdit>("tenants").setText(tenant);
        ui.fillIn("text", "Reseated <i>" + demo["culprits"].toArray().first().toString());
        QCOMPARE(timeline.rows().rowCount({}), before + 1);

        ui.clickButton("Record…");
        ui.find<QDialog>().accept();
        Window::settle();
        QVERIFY_HAS(ui.text(), "Last passed: Job symptom");

        ui.clickButton("Export…");
        QVERIFY_HAS(ui.find<QTextBrowser>("preview").toPlainText(), "Reseated <i>[removed]");
        ui.clickButton("Copy a status update");
        QVERIFY_HAS(QApplication::clipboard()->text(), "a network link");
        ui.find<QComboBox>("format").setCurrentIndex(2);
        Window::settle();
        const QString preview = ui.find<QTextBrowser>("preview").toPlainText();
        ui.clickButton("Write…");
        ui.fillIn("fileNameEdit", ui.box.path("out.md"));
        QCOMPARE(QString(readFile(ui.box.path("out.md"))).trimmed(), preview.trimmed());
        QCOMPARE(ui.window.findChild<RowView *>("exports")->rows().rowCount({}), 1);
    }

    void aStepStaysPickedWhenItsOutputIsPasted()
    {
        Window ui;
        ui.box.cli("demo", {"--gpus", "512", "--fault", "cable"});
        ui.open({ui.box.casePath()}, {.view = View::Incident});
        ui.find<RowView>("steps").selectRow(1);
        ui.clickButton("Paste output…");
        ui.find<QPlainTextEdit>().setPlainText(
            "CA 'mlx5_0'\n\tCA type: MT4129\n\tNumber of ports: 1\n\tNode GUID: 0x0002c90300000001\n\tPort 1:\n"
            "\t\tState: Active\n\t\tPhysical state: LinkUp\n\t\tRate: 400\n");
        const auto before = ui.workspace.cloud();
        ui.find<QDialog>().accept();
        Window::settle();
        QVERIFY(ui.workspace.cloud() != before);
        ui.clickButton("Record…");
        QCOMPARE(ui.find<QDialog>().windowTitle(), "Topology and physical health");
    }

    void aRequestIsCheckedOnceAndOutlivesACancelledSave()
    {
        Window ui;
        ui.box.cli("demo", {"--gpus", "512", "--fault", "cable"});
        ui.open({ui.box.casePath()}, {.view = View::Incident});
        Window::command("Escalate");
        const QTextBrowser &check = *ui.find<QDialog>().findChild<QTextBrowser *>();
        QVERIFY_HAS(check.toPlainText(), "Missing: The request");
        QTest::keyClicks(&ui.find<QLineEdit>("request"), "Replace it");
        QCOMPARE(unfinishedWork(), 1);
        Window::settle();
        QVERIFY(!check.toPlainText().contains("Missing: The request"));
        ui.clickButton("Write…");
        ui.find<QFileDialog>().close();
        Window::settle();
        QCOMPARE(ui.find<QLineEdit>("request").text(), "Replace it");
        ui.clickButton("Write…");
        ui.fillIn("fileNameEdit", ui.box.path("vendor.zip"));
        QVERIFY_HAS(ui.box.run("unzip", {"-p", "vendor.zip", "summary.md"}).out, "Replace it");
    }
};

FABRICSCOPE_TEST(TestIncidentScreen);
#include "test_incidentscreen.moc"
