#pragma once

#include "demo/demo.h"
#include "demo/fattree.h"

namespace fabricscope::demo {

/// What befalls the largest job. The demo's own story is a cable that goes bad at a fixed place and time.
struct Incident
{
    Fault fault = Fault::Cable;
    Time onset = faultOnset;
    double pace = 0.77;   // of the jobs that it slows
    double strength = 1;  // of its symptoms
    Duration spell{};     // for one that comes and goes, how long each lasts
    int gpu = -1;         // on which, or on whose node or rack, it happens
    SwitchPort port;      // likewise
    int warmGpu = -1;     // a decoy, from decoyOnset on
    SwitchPort decoyPort; // whose errors begin then, and slow nothing
    Time decoyOnset;

    bool isOn(Time time) const { return time >= onset && (spell == Duration() || (time - onset) / spell % 2 == 0); }
    bool hitsGpu(int other) const;
    bool hitsNode(int node) const;
    bool hitsPort(SwitchPort other) const;
    QStringList culprits(const FatTree &tree) const;
};

/// At a random place, size and time. `leafPorts` are those that the job on `nodes` crosses.
Incident randomIncident(Fault fault, std::span<const int> nodes, std::span<const SwitchPort> leafPorts, Random &random);

} // namespace fabricscope::demo
