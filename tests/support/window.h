#pragma once

#include "app/desktop/mainwindow.h"
#include "tests/support/sandbox.h"

namespace fabricscope::test {

/// The real window on a scratch folder, and the means to drive it as a user does. Each gesture waits for its results.
class Window
{
public:
    Window();
    ~Window();
    Window(const Window &) = delete;
    Window &operator=(const Window &) = delete;

    Sandbox box;
    Workspace workspace{box.path("cases"), QTimeZone::utc()};
    MainWindow window{workspace};

    static void settle();
    void open(const QStringList &paths, const Place &place = {});
    const Place &place() { return window.navigation().place(); }

    /// The visible widget of this type, and of this name if one is given.
    template <class Widget>
    Widget &find(const QString &name = {}) const
    {
        for (QWidget *widget :
             name.isEmpty() ? window.findChildren<QWidget *>() : window.findChildren<QWidget *>(name)) {
            if (auto *found = dynamic_cast<Widget *>(widget); found && found->isVisible())
                return *found;
        }
        qFatal("No such widget shows: %s %s", typeid(Widget).name(), qPrintable(name));
    }

    static void click(QWidget &widget, QPoint point = {});
    void clickButton(const QString &text) const;
    /// To the widget that has the focus.
    static void press(int key, Qt::KeyboardModifiers modifiers = {});
    static void type(const QString &text);

    /// Ctrl+K, the text, and Enter.
    static void search(const QString &text);
    /// The same through the command palette.
    static void command(const QString &text);
    /// Replaces the text of a field, and presses Enter in it.
    void fillIn(const QString &field, const QString &text);
    static void drag(QWidget &widget, QPoint from, QPoint to);

    /// The sentence that the screen opens with.
    QString answer() const;
    /// Of every label that shows.
    QString text() const;
    QString inspectorText() const;
};

} // namespace fabricscope::test
