#include "app/desktop/rulealerts.h"

#include "workspace/daily/watch.h"

#include <QApplication>
#include <QWidget>

namespace fabricscope {

using namespace std::chrono_literals;

RuleAlerts::RuleAlerts(Shell &shell, QWidget &window)
    : QObject(&window)
    , m_shell(shell)
    , m_window(window)
{
    connect(&shell.workspace, &Workspace::cloudChanged, this,
            [this] { m_shell.workspace.isLive() && m_shell.workspace.cloud() ? look() : m_looking.cancel(); });
}

void RuleAlerts::look()
{
    const Workspace &workspace = m_shell.workspace;
    const auto find = [cloud = workspace.cloud(), data = workspace.allUserData(), path = workspace.casePath(),
                       zone = workspace.zone()] {
        std::vector<Announcement> current;
        for (const RuleAlert &alert : alertsAt(*cloud, rulesIn(data), now()))
            current.push_back(announcementOf(*cloud, path, alert, zone));
        return current;
    };
    m_looking.run(find, [this](const Result<std::vector<Announcement>> &current) {
        std::vector<Paragraph> remarks;
        for (const Announcement &news : current.value_or(std::vector<Announcement>())) {
            Time &told = m_lastTold[news.topic + QString::number(static_cast<int>(news.severity))];
            if (now() - told < 1h)
                continue;
            told = now();
            remarks.push_back({news.subject, news.severity == Severity::Critical ? Tone::Alarm : Tone::Warning});
            m_tray = m_tray ? m_tray : new QSystemTrayIcon(m_window.windowIcon(), this);
            m_tray->show();
            // Desktops read a notification's text as markup.
            m_tray->showMessage(news.subject, news.body.section('\n', 0, 2).replace('<', u'‹'),
                                QSystemTrayIcon::Warning);
            QApplication::alert(&m_window);
        }
        if (!remarks.empty())
            Q_EMIT m_shell.remarked(remarks);
    });
}

} // namespace fabricscope
