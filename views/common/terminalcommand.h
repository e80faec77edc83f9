#pragma once

#include <QString>

#include <array>

class QWidget;

namespace fabricscope {

/// The programs that open a terminal on a component. They are the user's own, and never come from a case.
struct TerminalCommand
{
    const char *setting;
    QString title;
    QString usual;

    QString pattern() const;
    static std::array<TerminalCommand, 2> all();
};

void askForTerminalCommands(QWidget *parent);

} // namespace fabricscope
