#include "views/common/terminalcommand.h"

#include "core/platform.h"
#include "core/tr.h"
#include "views/common/form.h"

#include <QLineEdit>
#include <QSettings>

namespace fabricscope {

namespace {

class TerminalForm : public Form
{
public:
    explicit TerminalForm(QWidget *parent)
        : Form(Tr::tr("Terminal commands"), Tr::tr("Save"), parent)
    {
        addHeading(Tr::tr("A program and its arguments. No shell is used."));
        for (const TerminalCommand &command : TerminalCommand::all())
            addField(command.setting, command.title, Tr::tr("Such as x-terminal-emulator -e conman {host}"))
                ->setText(command.pattern());
    }

private:
    void submit() override
    {
        for (const TerminalCommand &command : TerminalCommand::all())
            QSettings().setValue(command.setting, findChild<QLineEdit *>(command.setting)->text().trimmed());
    }
};

} // namespace

QString TerminalCommand::pattern() const
{
    return QSettings().value(setting, usual).toString();
}

std::array<TerminalCommand, 2> TerminalCommand::all()
{
    return {{{"commands/ssh", Tr::tr("SSH"), usualSshCommand()}, {"commands/console", Tr::tr("Console"), {}}}};
}

void askForTerminalCommands(QWidget *parent)
{
    (new TerminalForm(parent))->open();
}

} // namespace fabricscope
