#include "tests/support/window.h"

#include "views/common/inspector.h"
#include "widgets/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>

namespace fabricscope::test {

Window::Window()
{
    QSettings().clear();
    applyTheme(Shade::Light);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not open");
}

Window::~Window()
{
    QThreadPool::globalInstance()->waitForDone();
}

void Window::settle()
{
    for (int quietTurns = 0; quietTurns < 2; quietTurns = unfinishedWork() == 0 ? quietTurns + 1 : 0)
        QTest::qWait(1);
}

void Window::open(const QStringList &paths, const Place &place)
{
    window.openPaths(paths, place);
    settle();
}

void Window::click(QWidget &widget, QPoint point)
{
    QTest::mouseClick(&widget, Qt::LeftButton, {}, point);
    settle();
}

void Window::clickButton(const QString &text) const
{
    for (QAbstractButton *button : window.findChildren<QAbstractButton *>()) {
        // Newer Qt drops the ellipsis from a tool button's text.
        if (button->isVisible()
            && ((button->text().remove('&') + "…").startsWith(text) || button->accessibleName().startsWith(text))) {
            click(*button);
            return;
        }
    }
    qFatal("No such button shows: %s", qPrintable(text));
}

void Window::press(int key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(static_cast<QWidget *>(nullptr), Qt::Key(key), modifiers);
    settle();
}

void Window::type(const QString &text)
{
    QTest::keyClicks(QApplication::focusWidget(), text);
    settle();
}

void Window::search(const QString &text)
{
    press(Qt::Key_K, Qt::ControlModifier);
    type(text);
    press(Qt::Key_Return);
}

void Window::command(const QString &text)
{
    press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
    type(text);
    press(Qt::Key_Return);
}

void Window::fillIn(const QString &field, const QString &text)
{
    find<QLineEdit>(field).setText(text);
    QTest::keyClick(&find<QLineEdit>(field), Qt::Key_Return);
    settle();
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    if (!QApplication::activeModalWidget())
        QApplication::setActiveWindow(&window); // as a window manager would, when a dialog closes
    QT_WARNING_POP
}

void Window::drag(QWidget &widget, QPoint from, QPoint to)
{
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &move);
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
    settle();
}

QString Window::answer() const
{
    return find<QLabel>("answer").text();
}

QString Window::text() const
{
    QStringList texts;
    for (const QLabel *label : window.findChildren<QLabel *>()) {
        if (label->isVisible())
            texts.append(label->text());
    }
    return texts.join('\n');
}

QString Window::inspectorText() const
{
    return find<Inspector>().toPlainText();
}

} // namespace fabricscope::test
