#pragma once

#include "analysis/fabricchanges.h"
#include "reports/document.h"

namespace fabricscope {

/// At most `mostRows` rows.
Table changesTable(const Inventory &inventory, const FabricChanges &changes, std::size_t mostRows);

/// The cabling at one moment as a Graphviz graph, with a rank for each tier and a node for each host and switch.
QString fabricAsDot(const Cloud &cloud, Time moment);

} // namespace fabricscope
