#include "views/common/pathprompt.h"

#include "core/tr.h"

#include <QFileDialog>
#include <QSettings>

namespace fabricscope {

void askWhereToSave(QWidget *parent, const QString &title, const QString &suggestion,
                    std::function<void(const QString &)> use)
{
    // Qt would begin where the user last was, which is mostly among the evidence.
    static constexpr const char *remembered = "folders/saved";
    auto *dialog = new QFileDialog(parent, title, QSettings().value(remembered, QDir::homePath()).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (suggestion.isEmpty()) {
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setOption(QFileDialog::ShowDirsOnly);
    } else {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
        dialog->selectFile(suggestion);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog,
                     [](const QString &path) { QSettings().setValue(remembered, QFileInfo(path).absolutePath()); });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(use));
    dialog->open();
}

std::vector<Paragraph> writtenTo(const QString &path)
{
    return {{Tr::tr("Written to %1.").arg(path), Tone::Quiet}};
}

} // namespace fabricscope
