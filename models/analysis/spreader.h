#pragma once

#include "cloud/fabric.h"

#include <functional>
#include <map>
#include <span>

namespace fabricscope {

/// Traffic over every shortest path: each switch divides what reaches it evenly among its cables that lead nearer.
/// Switches with the same cables to the same neighbours, such as a pod's leaves, are worked out once, as a class.
class Spreader
{
public:
    using Send = std::function<void(PortId, double amount)>;

    Spreader(const Fabric &fabric, Send send);

    /// The sources are of the destination's subnet. Most of the amounts are sent only by finish().
    void add(const std::map<DeviceId, double> &sources, DeviceId destination);
    void finish();

private:
    using ClassId = Id<struct TwinsTag>;
    using Distances = IdVector<ClassId, std::uint16_t>;

    /// From each switch of one class to each of another.
    struct Edge
    {
        ClassId to;
        std::uint32_t cables = 0;
        double perCable = 0; // of what passes through, which is the same for each member
    };

    struct Twins
    {
        std::vector<DeviceId> members;
        std::vector<Edge> edges;
        Distances distances; // to it; found on first use
        bool isLoaded = false;
        // For the destination in hand.
        double passing = 0; // through each member
        std::vector<DeviceId> sources;
    };

    struct Switch
    {
        ClassId twins;
        std::vector<double> perCable; // of what starts here, by its class's edges
        bool isLoaded = false;
        double starting = 0; // for the destination in hand
    };

    const Distances &distancesTo(ClassId destination);
    void reach(ClassId id, std::size_t distance);
    void passOn(ClassId id, std::size_t distance, const Distances &distances);
    void deliver(DeviceId destination);
    void markLoaded(DeviceId id);
    void forget(ClassId id);

    const Fabric &m_fabric;
    Send m_send;
    IdVector<ClassId, Twins> m_classes;
    IdVector<DeviceId, Switch> m_switches;
    std::vector<std::vector<ClassId>> m_byDistance;
    std::vector<DeviceId> m_loaded;
};

} // namespace fabricscope
