#pragma once

#include "sources/outbound.h"

namespace fabricscope {

constexpr const char *drainReasonPrefix = "Fabricscope: ";

/// Drains or cordons the node, which lets its jobs finish; without a reason, puts it back. Throws Failure.
void setNodeState(const Operator &scheduler, const QString &node, const std::optional<QString> &reason,
                  const Progress &progress);

} // namespace fabricscope
