#pragma once

#include "cloud/cloud.h"

namespace fabricscope {

/// Whether the forwarding tables can be believed, and how we know.
struct Routing
{
    enum class Basis { User, Settings, Counters, NoTables, Nothing };

    RoutingMode mode = RoutingMode::Unknown;
    Basis basis = Basis::Nothing;
    QString explanation;
};

/// The user's word, else the subnet manager's or site's settings, else what the traffic counters show.
Routing findRouting(const Cloud &cloud, Time moment, RoutingMode stated);

} // namespace fabricscope
