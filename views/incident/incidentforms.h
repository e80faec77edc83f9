#pragma once

#include "reports/incidentreport.h"
#include "views/common/shell.h"

namespace fabricscope {

// Each records what the user enters as a step that Undo takes back.
/// It is new if it has no id.
void askForIncident(Shell &shell, const Incident &incident, QWidget *parent);
void askForEntry(Shell &shell, const Entry &entry, QWidget *parent);
void askForStepResult(Shell &shell, const Walk &walk, const WalkedStep &walked, QWidget *parent);
/// Imports it as evidence.
void askForStepOutput(Shell &shell, const Subjects &subjects, const RunbookStep &step, QWidget *parent);

} // namespace fabricscope
