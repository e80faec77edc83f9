#pragma once

#include "evidence/catalogue.h"

#include <span>

namespace fabricscope {

enum class Cause {
    Heat,
    Clock,
    GpuFault,
    IdleRank,
    Pcie,
    NvLink,
    LinkErrors,
    LinkDown,
    SlowLink,
    Drops,
    Switch,
    Congestion,
    SlowReceiver,
    Host,
    LocalStorage,
    SharedStorage,
    Cooling,
    Power,
    PauseStorm,
    UnevenRouting,
    Miscabled,
    ConfigChange,
    QosDrift,
};

/// What is known of faults: one way in which one signal shows one.
struct Rule
{
    enum class On {
        Gpus,
        Nodes,
        Ports,
        Mounts,
        Adapters,  // or their nodes, where it is not known which adapter an interface is
        LeafPorts, // those that the job's adapters are cabled to
        Supplies,  // the power feeds and cooling loops of its nodes
    };
    enum class Test { Rises, Falls, HasBits, BecomesOneOf, Stops };
    enum class Against { OwnPast, PastAndPeers };
    enum class Needs {
        Lasting,  // over much of the slowdown
        Once,     // as an Xid or a link that goes down
        Standing, // lasting, and it slows any job, so it counts even where no slowdown shows
    };

    QStringView signal;
    On on;
    Cause cause;
    /// How far it alone convicts, from 0 to 1. Those below leastConfidence only support others.
    double weight;
    Test test;
    double factor = 1; // of the usual level, which a value must pass
    double floor = 0;  // the least change, in the signal's unit
    Against against = Against::OwnPast;
    Needs needs = Needs::Lasting;
    std::span<const int> codes = {};
    QStringView unless = {}; // a symptom of this signal, on the same component, explains it away

    /// Whether a value is out of the ordinary, which reaches `spread` from `usual`. Never for Test::Stops.
    bool isLeft(double value, double usual, double spread) const;
    /// False only if no reading is out of the ordinary, whatever level between their ends is taken as usual.
    bool mayBeLeftIn(std::span<const float> readings) const;
};

constexpr double leastConfidence = 0.4;

std::span<const Rule> faultRules();

/// With a GPU's clock limit reasons in words.
QString readingText(const Signal &signal, double value);

} // namespace fabricscope
