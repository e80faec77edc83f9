#pragma once

#include "views/common/shell.h"

namespace fabricscope {

/// The Ethernet ports with their QoS settings and queue counters, filtered by PFC. Enter opens one's timelines.
void showPortsDialog(Shell &shell, QWidget *parent);

} // namespace fabricscope
