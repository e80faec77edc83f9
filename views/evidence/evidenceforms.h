#pragma once

#include "views/common/form.h"
#include "views/common/shell.h"

namespace fabricscope {

/// Asks what an unmatched name is another name for.
class AliasForm : public Form
{
public:
    AliasForm(Shell &shell, QString unmatched, QWidget *parent);

private:
    void submit() override;

    Shell &m_shell;
    QString m_unmatched;
    QLineEdit *m_known;
};

/// Asks by how much a source's clock is wrong.
class ClockForm : public Form
{
public:
    ClockForm(Shell &shell, const Batch &batch, QWidget *parent);

private:
    void submit() override;

    Shell &m_shell;
    QString m_clockName;
    Duration m_before;
    QLineEdit *m_offset;
};

} // namespace fabricscope
