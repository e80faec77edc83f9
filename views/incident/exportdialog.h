#pragma once

#include "views/common/shell.h"

namespace fabricscope {

/// Shows what would be written for one of `tenants`, and writes just that.
void showExportDialog(Shell &shell, const QStringList &tenants, QWidget *parent);

} // namespace fabricscope
