#pragma once

#include "analysis/jobpath.h"

namespace fabricscope {

/// Links folded into a picture that fits a pane: columns of boxes, with the hosts in the first.
struct PathGraph
{
    struct Vertex
    {
        int tier = 0;
        QString label;
        QString detail;
        std::vector<Component> members; // nodes, adapters or switches
    };

    struct Edge
    {
        std::size_t from = 0;
        std::size_t to = 0;
        std::vector<std::size_t> links; // indices into those that were folded
    };

    std::vector<Vertex> vertices;
    std::vector<Edge> edges;
};

/// Each of the `pinned` devices keeps a box of its own.
PathGraph foldLinks(const Inventory &inventory, const Network &network, const std::vector<UsedLink> &links,
                    const std::vector<DeviceId> &pinned);

} // namespace fabricscope
