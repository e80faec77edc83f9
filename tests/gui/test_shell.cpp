#include "tests/support/evidence.h"
#include "tests/support/testserver.h"
#include "tests/support/window.h"
#include "views/common/rowview.h"
#include "widgets/pane.h"
#include "widgets/theme.h"
#include "widgets/timeline/timeline.h"

#include "widgets/map/mapview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QTextBrowser>
#include <QToolButton>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

void drop(Window &ui, const QStringList &paths)
{
    QMimeData data;
    data.setUrls(QUrl::fromStringList(QStringList(paths).replaceInStrings(QRegularExpression("^"), "file://")));
    QDragEnterEvent enter({}, Qt::CopyAction, &data, {}, {});
    QApplication::sendEvent(&ui.window, &enter);
    QDropEvent dropped({}, Qt::CopyAction, &data, {}, {});
    QApplication::sendEvent(&ui.window, &dropped);
    Window::settle();
}

} // namespace

class TestShell : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void droppedFilesStartACaseThatCanBeReopened()
    {
        Window ui;
        drop(ui, {ui.box.write("night", runningJobs({"1|a|n1|8"})), ui.box.write("page", "<html>")});
        QCOMPARE(ui.answer(), "1 job, 1 of them running.");
        QVERIFY_HAS(ui.text(), "page: It is a web page");
        drop(ui, {ui.box.write("more", runningJobs({"2|a|n2|8"}))});
        Window::press(Qt::Key_W, Qt::ControlModifier);
        const auto &recent = ui.find<QListWidget>();
        QVERIFY(recent.item(0)->text().startsWith("night"));
        Window::click(*recent.viewport(), recent.visualItemRect(recent.item(0)).center());
        QCOMPARE(ui.answer(), "2 jobs, 2 of them running.");
    }

    void searchLeadsToJobsComponentsAndTenants()
    {
        Window ui;
        ui.open({ui.box.write("jobs", runningJobs({"1|vision|n1|8", "2|speech|n2|8"})),
                 ui.box.write("load", rangeReply({series("node_load1", "'instance':'n2.example'", {"1", "2"})}))});
        Window::search("n2.example");
        QCOMPARE(ui.find<Timeline>().rows().front().title, "Load average");
        Window::press(Qt::Key_1, Qt::ControlModifier);
        Window::search("speech");
        QCOMPARE(ui.answer(), "1 of 2 jobs match, 1 of them running.");
        Window::search("1");
        QVERIFY_HAS(ui.text(), "Job 1\nvision");
    }

    void tracesAPath()
    {
        const TestFabric fabric = TestFabric::twoLeaves();
        Window ui;
        ui.open({ui.box.write("a", fabric.ibnetdiscover()), ui.box.write("b", fabric.tables())});
        Window::press(Qt::Key_2, Qt::ControlModifier);
        ui.clickButton("Trace a path");
        ui.find<QLineEdit>("pathFrom").insert("n1");
        Window::press(Qt::Key_Tab);
        ui.find<QLineEdit>("pathTo").insert("n4");
        Window::press(Qt::Key_Return);
        QCOMPARE(ui.answer(), "n1/mlx5_0/1 reaches n4/mlx5_0/1 by a routed path of 4 links.");
        QCOMPARE(ui.find<RowView>().rows().index(1, 2).data(), "spine2/1");
        ui.clickButton("Reverse");
        QCOMPARE(ui.find<RowView>().rows().index(1, 2).data(), "spine1/2");
    }

    void listsAndRemovesEvidence()
    {
        Window ui;
        ui.open(
            {ui.box.write("a", runningJobs({"1|a|n1|8", "2|a|n[|8"})), ui.box.write("b", runningJobs({"3|a|n3|8"}))},
            {.view = View::Evidence});
        QCOMPARE(ui.answer(), "The case holds 2 files and replies, 1 of them only in part.");
        ui.clickButton("Skipped records (1)");
        QCOMPARE(ui.find<RowView>().rows().index(0, 1).data(), "3");
        ui.clickButton("Sources (2)");
        ui.find<RowView>().selectRow(0);
        ui.clickButton("Remove");
        ui.clickButton("Yes");
        QCOMPARE(ui.answer(), "The case holds 1 file or reply, read in full.");
    }

    void anAliasAndAClockOffsetCanBeUndone()
    {
        Window ui;
        ui.open({ui.box.write("jobs", runningJobs({"1|a|n1|8"})),
                 ui.box.write("load", rangeReply({series("node_load1", "'instance':'10.0.0.7:9100'", {"1", "2"})}))},
                {.view = View::Evidence});
        const auto unmatched = [&] { return ui.workspace.cloud()->inventory().unmatched.size(); };
        const auto firstSample = [&] { return isoText(ui.workspace.cloud()->defaultWindow().from); };
        ui.find<RowView>().selectRow(1);
        ui.clickButton("Correct its clock");
        ui.fillIn("offset", "-1m30s");
        QCOMPARE(firstSample(), "2026-12-14T09:58:30Z");
        ui.clickButton("Unmatched names (1)");
        ui.find<RowView>().selectRow(0);
        ui.clickButton("Add an alias");
        ui.fillIn("known", "n9");
        QVERIFY_HAS(ui.text(), "no node \"n9\"");
        ui.fillIn("known", "n1");
        QCOMPARE(unmatched(), 0U);
        Window::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(unmatched(), 1U);
        Window::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(firstSample(), "2026-12-14T10:00:00Z");
    }

    void thePaletteReachesThemeTypeZoneAndKeys()
    {
        Window ui;
        ui.open({ui.box.write("jobs", runningJobs({"1|a|n1|8"}))}, {.job = "1"});
        const double usualSize = ui.find<QLabel>("answer").font().pointSizeF();
        Window::command("dark");
        QCOMPARE(currentShade(), Shade::Dark);
        Window::command("large type");
        QVERIFY(ui.find<QLabel>("answer").font().pointSizeF() > 1.3 * usualSize);
        Window::command("time zone");
        Window::type("tokyo");
        Window::press(Qt::Key_Return);
        QVERIFY_HAS(ui.inspectorText(), "2026-12-14 18:00:00");
        Window::press(Qt::Key_F1);
        QVERIFY_HAS(ui.find<QDialog>().findChild<QTextBrowser *>()->toPlainText(), "Ctrl+Shift+P");
    }

    void aProblemOutlastsAChangeOfTheme()
    {
        Window ui;
        ui.open({ui.box.write("jobs", runningJobs({"1|a|n1|8"})), ui.box.write("empty", "")});
        Window::command("dark");
        QVERIFY_HAS(ui.text(), "It is empty.");
    }

    void enterInTheJobFilterWaitsForAllThatWasTyped()
    {
        Window ui;
        ui.open({ui.box.write("jobs", runningJobs({"1|a|n1|8", "2|b|n2|8", "3|c|n3|8"}))});
        QTest::keyClicks(&ui.find<QLineEdit>("jobFilter"), "tenant:b\r");
        Window::settle();
        QCOMPARE(ui.place().job, "2");
    }

    void aDetachedPaneFollowsAndComesBack()
    {
        const TestFabric fabric = TestFabric::twoLeaves();
        Window ui;
        ui.open({ui.box.write("a", fabric.ibnetdiscover())}, {.view = View::Fabric});
        auto &map = ui.find<MapView>();
        Window::click(ui.find<QToolButton>("detach"));
        QVERIFY(map.window() != &ui.window);
        ui.window.navigation().go({.view = View::Evidence, .selection = "n3"});
        Window::settle();
        QCOMPARE(map.shape()->tree->labelOf(map.selected()), "n3");
        map.window()->close();
        Window::settle();
        QCOMPARE(map.window(), &ui.window);
    }

    void theWindowsSizeIsRestored()
    {
        Window ui;
        ui.window.resize(780, 560);
        ui.window.close();
        QCOMPARE(MainWindow(ui.workspace).size(), QSize(780, 560));
    }

    void aTerminalGetsTheHostAsOneArgument()
    {
        Window ui;
        QSettings().setValue("commands/ssh", "touch \"" + ui.box.path("ssh to {host}") + '"');
        ui.open({ui.box.write("jobs", runningJobs({"1|a|n1|8"}))}, {.selection = "n1"});
        ui.clickButton("Open in");
        ui.window.findChild<QMenu *>("openIn")->actions().back()->trigger();
        QTRY_VERIFY(QFileInfo::exists(ui.box.path("ssh to n1")));
    }

    void zoomingPastWhatIsHeldOffersToPullIt()
    {
        Window ui;
        ui.open({ui.box.write("load", rangeReply({series("node_load1", "'instance':'n1'", {"1", "2", "3"})}))},
                {.view = View::Timelines, .subject = "n1"});
        QTest::keyClick(&ui.find<Timeline>(), Qt::Key_S);
        ui.clickButton("Pull earlier");
        QCOMPARE(ui.find<QLineEdit>("from").text(), "2026-12-14T09:00:00Z");
    }

    void aSourceIsAddedTestedAndFollowed()
    {
        const TestServer server([](const TestServer::Request &) {
            return TestServer::Reply{200, json("[{'labels':{'alertname':'Hot'},'startsAt':'2026-12-14T10:00:00Z'}]")};
        });
        Window ui;
        ui.clickButton("Connect to a source");
        ui.find<QLineEdit>("sourcesFile").setText(ui.box.path("sources.yaml"));
        ui.clickButton("Add a source");
        ui.find<QComboBox>("type").setCurrentText("alertmanager");
        ui.fillIn("url", server.url());
        QCOMPARE(readFile(ui.box.path("sources.yaml")),
                 "sources:\n  - type: alertmanager\n    url: " + server.url().toUtf8() + '\n');
        ui.clickButton("Test connection");
        QVERIFY_HAS(ui.find<QTextBrowser>().toPlainText(), "alertmanager: complete, 1 record");
        ui.find<QCheckBox>("follow").setChecked(true);
        ui.clickButton("Pull");
        QVERIFY(ui.workspace.isLive() && ui.workspace.cloud()->inventory().logged.size() == 1);
        ui.clickButton("Live");
        QVERIFY(!ui.workspace.isLive());
        QSettings().remove("sources");
    }

    void aPullShowsProgressAndCanBeCancelled()
    {
        const TestServer silent([](const TestServer::Request &) { return TestServer::Reply{0}; });
        Window ui;
        ui.open({ui.box.write("jobs", runningJobs({"1|a|n1|8"}))});
        ui.clickButton("Connect to a source");
        ui.clickButton("Pull");
        QVERIFY_HAS(ui.text(), "Name a source");
        ui.find<QLineEdit>("prometheusUrl").setText(silent.url());
        QTest::keyClick(&ui.find<QLineEdit>("prometheusUrl"), Qt::Key_Return);
        auto *cancel = ui.window.findChild<QToolButton *>("cancel");
        QTRY_VERIFY_WITH_TIMEOUT(cancel->isVisible() && !silent.requests().empty(), 60'000);

        ui.window.navigation().openJob("1");
        QTRY_VERIFY_WITH_TIMEOUT(ui.answer().contains("one node"), 60'000); // the window still answers
        Window::click(*cancel);
        QVERIFY(!ui.workspace.isBusy());
        QVERIFY_HAS(ui.text(), "Cancelled. The case is as it was.");
    }

    void aProblemStaysUntilItIsDismissed()
    {
        Window ui;
        ui.open({ui.box.write("first", "nonsense")});
        ui.open({ui.box.write("jobs", runningJobs({"1|a|n1|8"}))});
        QVERIFY_HAS(ui.answer(), "1 job");
        QVERIFY_HAS(ui.text(), "first: ");
        ui.open({ui.box.write("second", "more nonsense")});
        QVERIFY_HAS(ui.text(), "second: ");
        ui.clickButton("Dismiss");
        ui.open({ui.box.write("more", runningJobs({"2|a|n2|8"}))});
        QVERIFY(!ui.window.findChild<QWidget *>("strip")->isVisible());
    }

    void aJobOpensWithTheFocusInIt()
    {
        Window ui;
        ui.open({ui.box.write("jobs", runningJobs({"1|a|n1|8"}))});
        Window::press(Qt::Key_Return);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Allocation");
    }
};

FABRICSCOPE_TEST(TestShell);
#include "test_shell.moc"
