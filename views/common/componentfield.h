#pragma once

#include "workspace/workspace.h"

#include <QLineEdit>

namespace fabricscope {

/// A line edit that completes the names of the open case's components.
QLineEdit *componentField(const Workspace &workspace, const QString &placeholder);

} // namespace fabricscope
