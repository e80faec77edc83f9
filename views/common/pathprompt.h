#pragma once

#include "reports/document.h"

#include <QString>

#include <functional>

class QWidget;

namespace fabricscope {

/// `use` gets the path, unless the user cancels. With no suggestion it is of a folder.
void askWhereToSave(QWidget *parent, const QString &title, const QString &suggestion,
                    std::function<void(const QString &)> use);
/// The remark for when that is done.
std::vector<Paragraph> writtenTo(const QString &path);

} // namespace fabricscope
