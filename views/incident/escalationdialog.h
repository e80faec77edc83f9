#pragma once

#include "views/common/shell.h"

namespace fabricscope {

/// Lists what a vendor's package lacks, as the user fills it in, and writes it.
void showEscalationDialog(Shell &shell, const QString &node, QWidget *parent);

} // namespace fabricscope
