#pragma once

#include "cloud/cloud.h"
#include "config/roce.h"

namespace fabricscope {

/// What an Ethernet switch's config says of one cabled port, beside what its queues did just before.
struct PortQos
{
    static constexpr std::array signalKeys{u"port.pauses_sent", u"port.pauses_received", u"queue.ecn_marked",
                                           u"queue.drops"};

    PortId port;
    config::RoceSettings settings;
    std::array<double, signalKeys.size()> rates{noReading, noReading, noReading, noReading};
    const Batch *source = nullptr;

    /// `filter` is a priority, "on", "off", or empty for every port. Throws Failure for any other.
    bool hasPfc(const QString &filter) const;
};

/// Of one switch or, without one, of every switch that has a config.
std::vector<PortQos> findPortQos(const Cloud &cloud, Time moment, DeviceId only = {});

} // namespace fabricscope
