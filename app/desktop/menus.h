#pragma once

#include "views/common/shell.h"

class QMainWindow;

namespace fabricscope {

/// The window's menus, and those of their actions that show elsewhere too.
class Menus : public QObject
{
    Q_OBJECT

public:
    Menus(QMainWindow &window, Shell &shell);

    QList<QAction *> waysToStart;
    QList<QAction *> views; // in the order of View
    QAction *back = nullptr;
    QAction *forward = nullptr;
    QAction *search = nullptr;

    /// Cases are opened and all else is imported, except that two configs are compared while no case is open.
    void openPaths(const QStringList &paths);

Q_SIGNALS:
    void looksChanged();
    void filesToCompare(const QString &before, const QString &after);

private:
    QAction *makeAction(const char *name, const QString &text, const QKeySequence &keys,
                        const std::function<void()> &run);
    void addFileMenu();
    void addEditMenu();
    void addGoMenu();
    void addViewMenu();
    void addHelpMenu();
    void goTo(View view);
    void goTo(const Hit &hit);
    void askToSearch();
    void askForCommand();
    void askForZone();
    void askForTwoConfigs();
    void update();

    QMainWindow &m_window;
    Shell &m_shell;
    QList<QAction *> m_needingCase;
};

} // namespace fabricscope
