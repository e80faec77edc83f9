#include "tests/support/window.h"
#include "widgets/pane.h"

#include <QAbstractButton>
#include <QApplication>
#include <QButtonGroup>
#include <QDialog>
#include <QScreen>
#include <QToolBar>
#include <QToolButton>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

QString nameOf(const QWidget &control)
{
    const auto *button = qobject_cast<const QAbstractButton *>(&control);
    return control.accessibleName().isEmpty() && button ? button->text() : control.accessibleName();
}

QString described(const QWidget &control)
{
    return QString("%1 %2 \"%3\"").arg(control.metaObject()->className(), control.objectName(), nameOf(control));
}

QRect areaOf(const QWidget &control)
{
    return {control.mapTo(control.window(), QPoint()), control.size()};
}

/// The arrow keys move within a group of buttons.
bool isReached(QWidget *control, const QWidgetList &stops)
{
    const auto *button = qobject_cast<QAbstractButton *>(control);
    return stops.contains(control)
        || (button && button->group()
            && std::ranges::any_of(button->group()->buttons(), [&](QWidget *other) { return stops.contains(other); }));
}

/// Presses Tab until the focus is somewhere that it has been. Gives the stops of that round.
QWidgetList tabRound(QWidget &window)
{
    QApplication::setActiveWindow(&window);
    constexpr int mostLinks = 100; // Tab goes through those of a text before it leaves
    QWidgetList stops;
    do {
        stops.append(QApplication::focusWidget());
        for (int i = 0; i < mostLinks && QApplication::focusWidget() == stops.back(); ++i)
            Window::press(Qt::Key_Tab);
    } while (!stops.contains(QApplication::focusWidget()));
    return stops.sliced(stops.indexOf(QApplication::focusWidget()));
}

/// What stands in the way of someone with a screen reader, or without a mouse; a line each.
QString obstaclesIn(QWidget &window)
{
    QStringList found;
    const QWidgetList stops = tabRound(window);
    if (stops.contains(nullptr))
        return "Nothing has the focus";
    for (QWidget *control : window.findChildren<QWidget *>()) {
        if (control->window() != &window || !control->isVisible() || !control->isEnabled() || control->focusProxy()
            || (control->focusPolicy() & Qt::TabFocus) == 0 || control->parentWidget()->focusProxy() == control)
            continue;
        if (nameOf(*control).isEmpty())
            found.append("No name: " + described(*control));
        if (!isReached(control, stops))
            found.append("Not reached: " + described(*control));
    }
    // Each stop is to the right of the last, or below it. Only the step back to the first is not.
    QStringList backSteps;
    for (qsizetype i = 0; i < stops.size(); ++i) {
        const QWidget &next = *stops[(i + 1) % stops.size()];
        if (const QRect from = areaOf(*stops[i]), to = areaOf(next);
            to.bottom() < from.top() ? to.left() <= from.right() : to.top() < from.bottom() && to.left() < from.left())
            backSteps.append("Backwards: " + described(*stops[i]) + " to " + described(next));
    }
    return (backSteps.size() > 1 ? found + backSteps : found).join('\n');
}

} // namespace

class TestAccessibility : public QObject
{
    Q_OBJECT

    std::unique_ptr<Window> m_ui;

    void go(const Place &place)
    {
        m_ui->window.navigation().go(place);
        Window::settle();
    }

private Q_SLOTS:
    void initTestCase() { m_ui = std::make_unique<Window>(); }
    void cleanupTestCase() { m_ui.reset(); }

    void theStartPage() { QCOMPARE(obstaclesIn(m_ui->window), ""); }

    void twoConfigs()
    {
        m_ui->open({m_ui->box.write("a.conf", "hostname a\ninterface Ethernet1\n   mtu 9214\n"),
                    m_ui->box.write("b.conf", "hostname a\ninterface Ethernet1\n   mtu 1500\n")});
        QVERIFY(m_ui->find<QWidget>("findInConfig").isEnabled());
        QCOMPARE(obstaclesIn(m_ui->window), "");
    }

    void everyView()
    {
        using enum View;
        const QString job = m_ui->box.cli("demo")["slow_job"].toString();
        m_ui->open({m_ui->box.casePath()});
        std::vector<Place> places{
            {.view = Jobs, .job = job, .selection = "gpu-017"},
            {.view = Timelines, .subject = job, .beside = "-1h"},
            {.view = Compare, .comparedNode = "gpu-017"},
            {.view = Impact, .impactOf = "gpu-017"},
            {.view = Capacity, .capacityTab = CapacityTab::Hours},
            {.view = Capacity, .capacityTab = CapacityTab::Limits},
            {.view = Fabric, .isTracing = true, .pathFrom = "gpu-001/gpu0", .pathTo = "gpu-100/gpu0"}};
        for (int view = 0; view <= static_cast<int>(Evidence); ++view)
            places.push_back({.view = View(view)});
        for (int tab = 1; tab <= static_cast<int>(TodayTab::Vendors); ++tab)
            places.push_back({.view = Today, .todayTab = TodayTab(tab)});
        for (const Place &place : places) {
            go(place);
            const QString obstacles = obstaclesIn(m_ui->window);
            QVERIFY2(obstacles.isEmpty(), qPrintable(m_ui->answer() + '\n' + obstacles));
        }
    }

    void noViewOutgrowsALaptopsScreen()
    {
        const QSize least = m_ui->window.minimumSizeHint();
        QCOMPARE(least.boundedTo({1366, 690}), least);
    }

    void largeTypeOnALaptopClipsNoButton()
    {
        m_ui->window.resize(1366, 690);
        Window::command("large type");
        QStringList clipped;
        for (int view = 0; view <= static_cast<int>(View::Evidence); ++view) {
            go({.view = View(view)});
            for (const QToolButton *button : m_ui->window.findChildren<QToolButton *>()) {
                const QRect shown = button->visibleRegion().boundingRect();
                if (button->isVisible() && !button->text().isEmpty() && shown.width() < button->sizeHint().width())
                    clipped.append(button->text());
            }
        }
        const auto &views = m_ui->find<QToolBar>("views");
        const bool showsLastView = views.widgetForAction(views.actions().back())->isVisible();
        Window::command("large type");
        QCOMPARE(clipped, QStringList());
        QVERIFY(showsLastView);
    }

    void aDetachedPane()
    {
        go({.view = View::Incident});
        Pane &pane = m_ui->find<Pane>();
        pane.setDetached(true);
        Window::settle();
        const QString obstacles = obstaclesIn(pane);
        pane.setDetached(false);
        QCOMPARE(obstacles, "");
    }

    void dialogs_data()
    {
        QTest::addColumn<int>("view");
        QTest::addColumn<QString>("command");
        for (const auto &[view, commands] : std::map<View, QStringList>{
                 {View::Today, {"Follow up…", "Retention…", "Window…", "Connect to a source", "Terminal commands"}},
                 {View::Jobs, {"Keys and gestures", "Ethernet ports"}},
                 {View::Drift, {"Accept…", "Restore…"}},
                 {View::Capacity, {"Type, memory, tenant, duration…"}},
                 {View::Incident, {"New incident…", "Note (N)", "Paste output…", "Record…", "Export…", "Escalate"}}}) {
            for (const QString &command : commands)
                QTest::newRow(qPrintable(command)) << static_cast<int>(view) << command;
        }
    }

    void dialogs()
    {
        QFETCH(int, view);
        QFETCH(QString, command);
        QApplication::setActiveWindow(&m_ui->window);
        go({.view = View(view), .configBefore = "stor-leaf-08@previous", .configAfter = "stor-leaf-08"});
        command.endsWith("…") ? m_ui->clickButton(command) : Window::command(command);
        auto &dialog = m_ui->find<QDialog>();
        const QString obstacles = obstaclesIn(dialog);
        const int height = dialog.minimumHeight();
        dialog.reject();
        Window::settle();
        QVERIFY2(obstacles.isEmpty(), qPrintable(obstacles));
        QVERIFY(height <= m_ui->window.screen()->availableGeometry().height());
    }
};

FABRICSCOPE_TEST(TestAccessibility);
#include "test_accessibility.moc"
