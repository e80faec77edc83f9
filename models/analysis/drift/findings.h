#pragma once

#include "analysis/drift/decisions.h"
#include "cloud/component.h"

namespace fabricscope {

struct DriftFinding
{
    QString id; // it stays the same while the finding does
    QString summary;
    double weight = 0;                 // from 0 to 1
    std::vector<Component> components; // those that the inventory has
    QStringList jobs;                  // that were running on them, or could cross them
    std::optional<Acceptance> acceptance;

    bool isAccepted() const { return acceptance && acceptance->until > now(); }
};

/// One change, on every device and port that has it.
struct ConfigFinding : DriftFinding
{
    /// What the running config was set against.
    enum class Basis { Earlier, Intended, Golden, Saved, Fleet, LinkPeer, JobPath };

    std::vector<Basis> bases;
    config::Change change; // that of the first device
    QStringList devices;
    QStringList ports;        // "leaf1/swp1"
    std::optional<Time> time; // of the first version that has it
    QString beforeReference;  // see compareReferences()
    QString afterReference;
};

struct CablingFinding : DriftFinding
{
    enum class Kind {
        Swapped,
        Miswired,
        WrongRail,
        MissingDevice,
        BgpDown,
        Missing,
        Slow,
        Unexpected,
        PlanConflict,
        UnexpectedDevice,
        Stale
    };

    Kind kind = Kind::Missing;
    QStringList places; // ports or devices, by name
    QString intended;
    QString observed;
    QString intendedSource;
    QString observedSource;
    QString action; // for the technician
};

} // namespace fabricscope
