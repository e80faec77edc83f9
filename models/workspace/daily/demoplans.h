#pragma once

#include "demo/demo.h"

namespace fabricscope {

/// Gives the demo what its engineers would have filed: a baseline, two changes, and a follow-up from yesterday.
void fileDemoPlans(const QString &casePath, const DemoStory &story);

} // namespace fabricscope
