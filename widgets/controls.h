#pragma once

#include <QWidget>

#include <functional>

class QAction;
class QButtonGroup;
class QComboBox;
class QToolButton;

// Ordinary Qt controls, set up the one way that they look here.
namespace fabricscope {

QToolButton *toolButton(const QString &text, const QString &tip = {});
QToolButton *toolButton(const QString &text, const QString &tip, const std::function<void()> &run);
/// It shows and hides with the action.
QToolButton *buttonFor(QAction *action);
/// With an empty menu, which a click opens.
QToolButton *menuButton(const QString &text, const QString &tip = {});
/// Entries are numbered from zero.
QComboBox *comboBox(const char *name, const QString &tip, const QStringList &entries);
/// Buttons of which one is down. `group` numbers them from zero.
QWidget *switcher(const QStringList &titles, QButtonGroup *group);
/// Each part with its share of the room, until the user moves it; that is remembered under `name`.
QWidget *splitter(const char *name, Qt::Orientation orientation, const std::vector<std::pair<QWidget *, int>> &parts);
/// Lets `content` fill it, and scrolls only where that is too small.
QWidget *scrolling(QWidget *content);

} // namespace fabricscope
