#pragma once

#include "analysis/portqos.h"
#include "reports/document.h"

namespace fabricscope {

/// Those that pass PortQos::hasPfc(). The first column is the port.
Table portTable(const Cloud &cloud, const std::vector<PortQos> &ports, const QString &pfcFilter);
/// Its settings, then its counters.
Facts qosFacts(const Cloud &cloud, const PortQos &qos);

} // namespace fabricscope
