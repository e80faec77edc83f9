#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace fabricscope {

/// Asks for one more source, and writes it to the sources file.
void askForSource(const QString &path, QWidget *parent, std::function<void()> onAdded);

} // namespace fabricscope
