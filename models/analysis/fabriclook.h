#pragma once

#include "analysis/fabricchanges.h"
#include "analysis/fabrictree.h"
#include "analysis/lanes.h"
#include "core/tone.h"

namespace fabricscope {

enum class Colouring { Errors, Congestion, Load, LinkRate, Tenant, Job };

struct MapQuestion
{
    Time moment;
    Colouring colouring = Colouring::Errors;
    QStringList jobs;             // laid over the map, in place of the colouring
    std::optional<Time> baseline; // compared with the moment, in place of both
    RoutingMode routing = RoutingMode::Unknown;

    bool operator==(const MapQuestion &) const = default;
};

struct FabricLook : MapLook
{
    QString answer;
    Tone tone = Tone::Plain;
    std::vector<std::pair<PortId, QString>> notable; // links that stand out, and by what
    FabricChanges changes;                           // since the baseline
};

/// The signal that a colouring shows, if it shows one.
SignalId signalFor(const Catalogue &catalogue, Colouring colouring);

/// Colours a map at any moment. It keeps the readings of the last signal, so that scrubbing reads no sample again.
class FabricColourist
{
public:
    explicit FabricColourist(const Cloud &cloud);

    /// Throws Failure for a job that the case lacks.
    FabricLook lookAt(const FabricTree &tree, const MapQuestion &question) const;

private:
    /// NaN for a port without a reading then.
    IdVector<PortId, double> readingsAt(SignalId signal, Time moment) const;

    const Cloud &m_cloud;
    mutable std::mutex m_mutex;
    mutable SignalId m_signal;
    mutable Readings m_readings;
};

} // namespace fabricscope
