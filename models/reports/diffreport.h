#pragma once

#include "config/comparison.h"
#include "reports/document.h"

namespace fabricscope {

/// Needs its trees, as do the two below.
Paragraph diffHeadline(const config::Comparison &comparison);
/// What was set aside, and what limits the comparison.
std::vector<Paragraph> diffCaveats(const config::Comparison &comparison);
/// Those two, and every change under its section.
Document diffReport(const config::Comparison &comparison);

struct Plans
{
    QString forward; // from the earlier to the later
    QString back;
};

/// Throws Failure where none can be written.
Plans plansFor(const config::Comparison &comparison);

} // namespace fabricscope
