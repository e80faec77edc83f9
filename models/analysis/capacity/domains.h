#pragma once

#include "analysis/capacity/pool.h"

namespace fabricscope {

/// Ways to group nodes. A job can be asked to stay within one group of the first five.
enum class Grouping { Cloud, Leaf, Pod, Rack, Block, Partition, Type, Node };

/// As the command line has them.
QStringList groupingNames();

struct Domain
{
    QString name;
    std::vector<NodeId> nodes;
};

/// They may overlap, and need not hold every node. None if the case does not say.
std::vector<Domain> domainsOf(const Cloud &cloud, const Pool &pool, Grouping grouping, Time moment);

} // namespace fabricscope
