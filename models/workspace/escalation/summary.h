#pragma once

#include "reports/incidentreport.h"
#include "workspace/escalation/package.h"

namespace fabricscope {

/// What an escalation is about.
struct Matter
{
    Briefing briefing;
    std::optional<Diagnosis> diagnosis;
    std::vector<Entry> entries;
    std::vector<Component> suspected; // the first suspect's components, else the node with its parts
    Branch branch = Branch::Performance;
};

/// With real names still in it.
Page escalationSummary(const Cloud &cloud, const Matter &matter, const EscalationRequest &request);

} // namespace fabricscope
