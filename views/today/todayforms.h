#pragma once

#include "actions/guards.h"
#include "analysis/daily/plans.h"
#include "analysis/daily/watchrule.h"
#include "views/common/shell.h"

namespace fabricscope {

void askForChange(Shell &shell, const ChangeRecord &change, QWidget *parent);
void askForRule(Shell &shell, const WatchRule &rule, QWidget *parent);
/// Of a window, or of the time after that change.
void askForBaseline(Shell &shell, const std::optional<ChangeRecord> &change, QWidget *parent);
void askToImportBaseline(Shell &shell, QWidget *parent);
void askForRetention(Shell &shell, QWidget *parent);
/// Then shows the impact, and acts only on approval.
void askForNodeAction(Shell &shell, NodeVerb verb, const QString &node, const QString &reason, QWidget *parent);

} // namespace fabricscope
