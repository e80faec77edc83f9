#include "views/drift/plandialog.h"

#include "widgets/controls.h"
#include "widgets/notice.h"
#include "widgets/pane.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QToolButton>
#include <QVBoxLayout>

namespace fabricscope {

namespace {

Pane *commandPane(const char *name, const QString &title, const QString &commands)
{
    auto *text = new QPlainTextEdit(commands);
    text->setObjectName(name);
    text->setReadOnly(true);
    text->setFrameShape(QFrame::NoFrame);
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto *pane = new Pane(title, text);
    QToolButton *copy = toolButton(Tr::tr("Copy"));
    QObject::connect(copy, &QToolButton::clicked, [commands, text] {
        QApplication::clipboard()->setText(commands);
        text->selectAll(); // shows what was copied
    });
    pane->addTool(copy);
    return pane;
}

} // namespace

void showPlanDialog(const QString &version, const Result<Plans> &plans, QWidget *parent)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Restore"));
    auto *layout = new QVBoxLayout(dialog);
    auto *notice = new Notice;
    notice->say(plans ? Tr::tr("These restore %1. Fabricscope runs none of them: read them, and apply them yourself.")
                            .arg(version)
                      : plans.error().text(),
                plans ? Tone::Plain : Tone::Warning);
    layout->addWidget(notice);
    if (plans) {
        layout->addWidget(commandPane("restore", Tr::tr("To restore it"), plans->back), 1);
        layout->addWidget(commandPane("undo", Tr::tr("To undo that"), plans->forward), 1);
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    layout->addWidget(buttons);
    dialog->resize(plans ? QSize(860, 600) : QSize(520, 120));
    dialog->open();
}

} // namespace fabricscope
