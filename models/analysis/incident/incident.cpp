#include "analysis/incident/incident.h"

namespace fabricscope {

QStringList causeNames()
{
    return {"gpu", "server", "link", "switch", "network", "storage", "cooling", "power"};
}

QStringList stateNames()
{
    return {"open", "mitigating", "recovered", "resolved"};
}

QStringList entryKindNames()
{
    return {"note", "decision", "action", "chart", "diff", "comparison", "step"};
}

} // namespace fabricscope
