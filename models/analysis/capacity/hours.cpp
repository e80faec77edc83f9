#include "analysis/capacity/hours.h"

namespace fabricscope {

QStringList spentNames()
{
    return {"productive", "idle",     "hung", "straggler", "network", "storage",
            "failed",     "reserved", "down", "stranded",  "free",    "unknown"};
}

} // namespace fabricscope
