#include "tests/support/evidence.h"
#include "tests/support/testserver.h"
#include "tests/support/window.h"
#include "views/common/inspector.h"
#include "views/common/rowview.h"
#include "widgets/timeline/timeline.h"

#include <QLineEdit>

using namespace fabricscope;
using namespace fabricscope::test;

class TestToday : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fromAnExceptionToAnOwnerAndAnIncident()
    {
        Window ui;
        ui.box.cli("demo");
        ui.open({ui.box.casePath()}, {.view = View::Today});
        QVERIFY_HAS(ui.answer(), "The weightiest: Errors have risen on leaf-su04-r2/55");
        QCOMPARE(ui.find<Timeline>().rows().size(), 3U);
        Window::press(Qt::Key_Down);
        Window::press(Qt::Key_Return);
        ui.fillIn("owner", "night shift");
        auto &rows = ui.find<RowView>();
        QCOMPARE(rows.rows().textAt(rows.currentIndex().siblingAtColumn(3)).content, "night shift");
        ui.clickButton("Drain its node…");
        ui.fillIn("sourcesFile", "");
        QVERIFY_HAS(ui.text(), "Actions are off");
        ui.clickButton("Cancel");
        ui.clickButton("Make an incident");
        QCOMPARE(ui.place().view, View::Incident);
        QVERIFY_HAS(ui.text(), "gpu-017/gpu5 is throttled by heat");
    }

    void changesAreMeasuredAndRulesPreviewed()
    {
        Window ui;
        ui.box.cli("demo");
        ui.open({ui.box.casePath()}, {.view = View::Today, .todayTab = TodayTab::Changes});
        QVERIFY_HAS(ui.find<Inspector>().toPlainText(), "Roll back. The jobs on it run 23% slower.");
        Window::press(Qt::Key_Down);
        ui.clickButton("Make it the baseline…");
        ui.fillIn("name", "tuned");
        ui.clickButton("Baselines");
        QCOMPARE(ui.find<RowView>().rows().rowCount({}), 2);
        ui.clickButton("Rules");
        QVERIFY_HAS(ui.answer(), "A GPU is too hot");
        ui.clickButton("Edit…");
        QVERIFY_HAS(ui.find<Inspector>("preview").toPlainText(), "gpu-017/gpu5");
        ui.find<QLineEdit>("critical").setText("99");
        ui.find<QLineEdit>("warning").setText("95");
        Window::settle();
        QCOMPARE(ui.find<Inspector>("preview").toPlainText(), "It would not have fired.");
        ui.fillIn("warning", "95");
        QVERIFY(!ui.answer().contains("too hot"));
        Window::press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY_HAS(ui.answer(), "too hot");
    }

    void aDrainWaitsForApproval()
    {
        bool isCordoned = false;
        TestServer kubernetes([&isCordoned](const TestServer::Request &request) {
            isCordoned = isCordoned || request.head.startsWith("PATCH");
            const QByteArray node = "{'metadata':{'name':'n1'},'spec':{'unschedulable':"
                + QByteArray(isCordoned ? "true" : "false") + "},'status':{'capacity':{'nvidia.com/gpu':'8'}}}";
            return TestServer::Reply{200,
                                     json(request.target.contains("nodes")
                                              ? "{'kind':'NodeList','apiVersion':'v1','items':[" + node + "]}"
                                              : "{'kind':'PodList','apiVersion':'v1','items':[]}")};
        });
        Window ui;
        ui.box.import({runningJobs({"1|a|n2|8"})});
        ui.box.write("token", "operator");
        ui.open({ui.box.casePath()}, {.view = View::Today, .todayTab = TodayTab::Actions});
        ui.clickButton("Drain…");
        ui.find<QLineEdit>("node").setText("n1");
        ui.find<QLineEdit>("reason").setText("test");
        ui.fillIn("sourcesFile",
                  ui.box.write("s.yaml",
                               "sources: [{type: kubernetes, url: '" + kubernetes.url().toUtf8()
                                   + "', operator: {token_file: token}}]"));
        QVERIFY_HAS(ui.find<Inspector>("impact").toPlainText(), "Running jobs finish");
        QVERIFY(!isCordoned);
        ui.clickButton("Approve");
        QVERIFY_HAS(ui.answer(), "n1 is drained.");
    }

    void liveModeTellsOfARuleThatFires()
    {
        TestServer empty([](const TestServer::Request &) { return TestServer::Reply{200, "[]"}; });
        Window ui;
        ui.box.import(
            {"DCGM_FI_DEV_ROW_REMAP_FAILURE{Hostname=\"n1\",gpu=\"0\"} 1 " + QByteArray::number(msOf(now())) + '\n'});
        ui.open({ui.box.casePath()});
        QVERIFY(!ui.text().contains("row remap"));
        ui.workspace.follow({{{.backend = Backend::Alertmanager, .url = empty.url()}}});
        QTRY_VERIFY(ui.text().contains("Critical: A row remap has failed: n1/gpu0"));
    }

    void aLiveCaseHasNothingOfTheOneThatWasClosed()
    {
        TestServer empty([](const TestServer::Request &) { return TestServer::Reply{200, "[]"}; });
        Window ui;
        ui.box.import({"node_load1{instance=\"n1\"} 1\n"});
        ui.box.cli("note", {"of the first case"});
        ui.open({ui.box.casePath()});
        QVERIFY_HAS(ui.workspace.allUserData().values().join(' '), "of the first case");
        ui.workspace.close();
        ui.workspace.follow({{{.backend = Backend::Alertmanager, .url = empty.url()}}});
        QTRY_VERIFY(ui.workspace.cloud() != nullptr);
        QVERIFY(!ui.workspace.allUserData().values().join(' ').contains("of the first case"));
    }
};

FABRICSCOPE_TEST(TestToday);
#include "test_today.moc"
