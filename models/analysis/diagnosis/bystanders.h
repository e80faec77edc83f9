#pragma once

#include "analysis/diagnosis/diagnosis.h"

namespace fabricscope {

/// In a large fabric some link is always beginning to err. One that holds a job up also makes traffic wait, or slows
/// the other jobs on it. This sets aside those that were measured to do neither.
void setBystandersAside(const Cloud &cloud, Diagnosis &diagnosis);

} // namespace fabricscope
