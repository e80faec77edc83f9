#pragma once

#include "core/error.h"
#include "reports/diffreport.h"

class QWidget;

namespace fabricscope {

/// The commands that restore the earlier of two versions, and those that undo that; or why there are none.
void showPlanDialog(const QString &version, const Result<Plans> &plans, QWidget *parent);

} // namespace fabricscope
