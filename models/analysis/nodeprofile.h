#pragma once

#include "cloud/cloud.h"

#include <set>

namespace fabricscope {

struct Distribution
{
    static constexpr std::array fractions{0.05, 0.5, 0.95, 0.99};
    std::array<double, fractions.size()> quantiles{};

    double median() const { return quantiles[1]; }
};

/// What a node is and does, with its parts under names that another node shares, such as "gpu3" or "mlx5_0/1".
struct NodeProfile
{
    struct Key
    {
        Property property;
        QString part;
        QString detail;

        bool operator<(const Key &other) const
        {
            return std::tie(property, part, detail) < std::tie(other.property, other.part, other.detail);
        }
    };

    struct Value
    {
        QString text;
        QString format; // of the evidence that gave it
    };

    std::map<Key, Value> facts;
    std::set<QString> formats;
    std::map<std::pair<SignalId, QString>, Distribution> distributions;

    bool isEmpty() const { return facts.empty() && distributions.empty(); }
};

/// Of each tool's evidence on each part, the latest up to the end of the window. A golden profile has no telemetry.
NodeProfile profileOf(const Cloud &cloud, NodeId node, TimeRange window, Standing standing = Standing::Observed);

/// That without cabling and distributions, which is much quicker.
NodeProfile factsOf(const Cloud &cloud, NodeId node, Time moment);
/// What most of them have, and the medians of their quantiles.
NodeProfile typicalOf(std::span<const NodeProfile> profiles);

} // namespace fabricscope
