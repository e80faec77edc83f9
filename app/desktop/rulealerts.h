#pragma once

#include "core/background.h"
#include "views/common/shell.h"

#include <QSystemTrayIcon>

namespace fabricscope {

/// While a case follows now, tells the desktop of each rule that begins to fire.
class RuleAlerts : public QObject
{
public:
    RuleAlerts(Shell &shell, QWidget &window);

private:
    void look();

    Shell &m_shell;
    QWidget &m_window;
    QSystemTrayIcon *m_tray = nullptr;
    LatestRequest m_looking{this};
    std::map<QString, Time> m_lastTold; // by rule and severity
};

} // namespace fabricscope
