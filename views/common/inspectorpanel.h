#pragma once

#include "views/common/shell.h"

#include <QFrame>

class QMenu;

namespace fabricscope {

class Inspector;

/// The inspector, under the things that can be done with the selected component.
class InspectorPanel : public QFrame
{
public:
    explicit InspectorPanel(Shell &shell);

    Inspector &inspector() const { return *m_inspector; }
    /// It hides while there is nothing to show.
    void display(const Document &document);

private:
    void fillOpenMenu();

    Shell &m_shell;
    Inspector *m_inspector;
    QWidget *m_buttons;
    QMenu *m_openMenu;
};

} // namespace fabricscope
