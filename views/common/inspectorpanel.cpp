#include "views/common/inspectorpanel.h"

#include "actions/launch.h"
#include "views/common/inspector.h"
#include "views/common/terminalcommand.h"
#include "widgets/controls.h"
#include "widgets/theme.h"
#include "widgets/toolrow.h"
#include "workspace/board.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QMenu>
#include <QProcess>
#include <QToolButton>

namespace fabricscope {

InspectorPanel::InspectorPanel(Shell &shell)
    : m_shell(shell)
    , m_inspector(new Inspector)
    , m_buttons(new QWidget)
    , m_openMenu(new QMenu(this))
{
    setObjectName("inspector");
    auto *row = new ToolRow(m_buttons);
    row->setContentsMargins(5, 5, 2, 0);
    row->setSpacing(0);
    const auto add = [&](const QString &text, const QString &tip, const std::function<void(Place)> &run) {
        QAction *action = m_buttons->addAction(text, this, [this, run] { run(m_shell.navigation.place()); });
        action->setToolTip(tip);
        QToolButton *button = buttonFor(action);
        button->setProperty("role", "link");
        row->addWidget(button);
    };
    add(Tr::tr("Signals"), Tr::tr("Show the timelines of the selected component"), [this](Place place) {
        std::tie(place.view, place.subject) = std::pair(View::Timelines, place.selection);
        m_shell.navigation.go(place);
    });
    add(Tr::tr("Map"), Tr::tr("Show the selected component on the fabric map"), [this](Place place) {
        std::tie(place.view, place.isTracing) = std::pair(View::Fabric, false);
        if (m_shell.workspace.cloud()->hasJob(place.selection))
            place.overlay = place.selection;
        m_shell.navigation.go(place);
    });
    add(Tr::tr("Pin…"), Tr::tr("Add a lane of the selected component"), [this](const Place &place) {
        m_shell.addLaneOf(place.selection,
                          place.view == View::Jobs && !place.job.isEmpty() ? jobBoardName : timelinesBoardName);
    });
    add(Tr::tr("Open in…"), Tr::tr("Open the selected component in another tool"), [this](const Place &) {
        fillOpenMenu();
        m_openMenu->popup(m_buttons->mapToGlobal(m_buttons->rect().bottomLeft()));
    });
    row->addStretch();
    m_openMenu->setObjectName("openIn");
    m_openMenu->setToolTipsVisible(true);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_buttons);
    layout->addWidget(m_inspector);
}

void InspectorPanel::display(const Document &document)
{
    m_buttons->setVisible(!m_shell.navigation.place().selection.isEmpty());
    m_inspector->display(document);
    setVisible(!document.empty());
}

void InspectorPanel::fillOpenMenu()
{
    m_openMenu->clear();
    const Cloud &cloud = *m_shell.workspace.cloud();
    const std::vector<Component> found = cloud.inventory().lookUp(m_shell.navigation.place().selection);
    const Placeholders values
        = placeholdersOf(cloud, found.empty() ? Component() : found.front(), cloud.defaultWindow());
    const auto plain = [](QString text) { return text.replace('&', "&&"); };
    for (const WebLink &link : webLinksFor(cloud, values))
        m_openMenu->addAction(plain(link.title), this, [url = link.url] { QDesktopServices::openUrl(url); })
            ->setToolTip(asTip(link.url.toString()));
    if (m_openMenu->isEmpty())
        m_openMenu->addAction(Tr::tr("A site file can add links to Grafana, UFM or NetBox"))->setEnabled(false);
    m_openMenu->addSeparator();
    for (const TerminalCommand &command : TerminalCommand::all()) {
        if (command.pattern().isEmpty())
            continue;
        m_openMenu->addAction(command.title, this, [this, pattern = command.pattern(), values] {
            const auto started = attempt([&] {
                const QStringList words = commandFor(pattern, values);
                if (!QProcess::startDetached(words.front(), words.sliced(1)))
                    refuse(Tr::tr("%1 could not be started. Set the command under Edit › Terminal commands.")
                               .arg(words.front()));
            });
            if (!started)
                m_shell.say({started.error().text(), Tone::Warning});
        });
    }
}

} // namespace fabricscope
