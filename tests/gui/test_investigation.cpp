#include "tests/support/drill.h"
#include "tests/support/window.h"
#include "widgets/timeline/timeline.h"

using namespace fabricscope;
using namespace fabricscope::test;

class TestInvestigation : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSuspectLeadsToItsLanesItsComparisonAndItsImpact()
    {
        const Drill drill(Fault::Heat, 1);
        const QString gpu = drill.story.culprits.front();
        Window ui;
        ui.open({drill.box.casePath()}, {.job = drill.story.slowJob});
        QVERIFY_HAS(ui.answer(), gpu + " is throttled by heat");
        QVERIFY_HAS(ui.inspectorText(), "nvidia-smi -i " + gpu.last(1));

        Window::search(gpu);
        QCOMPARE(ui.find<Timeline>().rows().front().title, "Clock limit reasons");

        Window::press(Qt::Key_4, Qt::ControlModifier);
        QVERIFY_HAS(ui.answer(), "on " + gpu);
        QVERIFY_HAS(ui.text(), "of job " + drill.story.slowJob);
        ui.fillIn("reference", "nobody");
        QVERIFY_HAS(ui.answer(), "no component \"nobody\"");

        Window::press(Qt::Key_6, Qt::ControlModifier);
        QVERIFY_HAS(ui.answer(), "1 confirmed, 0 possible");
        QVERIFY_HAS(ui.inspectorText(), "511 of 512");

        Window::click(ui.find<QWidget>("window"));
        ui.fillIn("to", isoText(drill.story.onset - std::chrono::minutes(1)));
        QVERIFY_HAS(ui.answer(), "0 confirmed");
    }
};

FABRICSCOPE_TEST(TestInvestigation);
#include "test_investigation.moc"
