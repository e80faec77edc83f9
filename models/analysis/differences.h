#pragma once

#include "analysis/nodeprofile.h"

namespace fabricscope {

struct Difference
{
    QString part; // empty for the whole node
    QString what;
    QString value;          // empty where the node lacks it
    QString referenceValue; // likewise
    double weight = 0;      // from 0 to 1
};

/// Weightiest first. Serials and the like are left out, and so is what only one of them has evidence of, unless it is a
/// fault.
std::vector<Difference> differencesBetween(const Catalogue &catalogue, const NodeProfile &node,
                                           const NodeProfile &reference);

/// What its own tools and logs report as wrong.
std::vector<Difference> faultsOf(const NodeProfile &node);

} // namespace fabricscope
