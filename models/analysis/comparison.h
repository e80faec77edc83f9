#pragma once

#include "analysis/differences.h"

namespace fabricscope {

/// A node beside a reference.
struct Comparison
{
    QString node;
    QString reference; // empty if there is none
    QString reason;    // for that choice, or for there being none
    NodeProfile profile;
    NodeProfile referenceProfile;
    std::vector<Difference> differences;
    std::vector<Difference> faults; // also those that the reference shares
};

/// `with` is a node, "peers", "golden", a shift such as "-1h", or nothing to have a known-good node chosen.
/// Throws Failure for a name that is no node's.
Comparison compareNode(const Cloud &cloud, const QString &node, const QString &with, TimeRange window);

} // namespace fabricscope
