#include "views/evidence/evidenceforms.h"

#include "views/common/componentfield.h"

namespace fabricscope {

AliasForm::AliasForm(Shell &shell, QString unmatched, QWidget *parent)
    : Form(Tr::tr("Add an alias"), Tr::tr("Add"), parent)
    , m_shell(shell)
    , m_unmatched(std::move(unmatched))
    , m_known(componentField(shell.workspace,
                             m_unmatched.startsWith("0x")    ? Tr::tr("A node's adapter, such as gpu-017/mlx5_4")
                                 : m_unmatched.contains('/') ? Tr::tr("The fabric's name for it, such as gpu-017/HCA-3")
                                                             : Tr::tr("A node")))
{
    m_known->setObjectName("known");
    addHeading(m_unmatched);
    addRow(Tr::tr("is the same as"), m_known);
}

void AliasForm::submit()
{
    Workspace &workspace = m_shell.workspace;
    const Alias alias = aliasFor(*workspace.cloud(), m_unmatched, m_known->text().trimmed());
    m_shell.edit(
        Tr::tr("add an alias"), [&workspace, alias] { workspace.addAlias(alias); },
        [&workspace, alias] { workspace.removeAlias(alias); });
}

ClockForm::ClockForm(Shell &shell, const Batch &batch, QWidget *parent)
    : Form(Tr::tr("Correct a clock"), Tr::tr("Set"), parent)
    , m_shell(shell)
    , m_clockName(batch.clockName())
    , m_before(batch.clockOffset)
{
    addHeading(m_clockName.section('/', -1));
    m_offset = addField("offset", Tr::tr("Add to its times"), Tr::tr("Such as 90s or -1m30s; 0 for none"));
    m_offset->setText(m_before == Duration() ? QString() : offsetText(m_before));
}

void ClockForm::submit()
{
    const auto setTo = [this](Duration offset) {
        return [&workspace = m_shell.workspace, name = m_clockName, offset] { workspace.setClockOffset(name, offset); };
    };
    m_shell.edit(Tr::tr("correct a clock"), setTo(orFail(readDuration(m_offset->text()))), setTo(m_before));
}

} // namespace fabricscope
