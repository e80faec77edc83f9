#pragma once

#include "cloud/cloud.h"

namespace fabricscope {

/// One end of a cable, under a key that is the same whichever source names it.
struct WireEnd
{
    QString key;
    QString name;
    QString device; // its switch or node, in lower case
    PortId port;    // if the inventory has it
};

struct Wire
{
    WireEnd from;
    WireEnd to; // with no key where a plan says only that it is a host
    QString speed;
    const Batch *source = nullptr;
    bool carriesBgp = false;

    Wire reversed() const { return {to, from, speed, source, carriesBgp}; }
    QString text() const;
};

/// What should be cabled at one moment, and what was seen to be.
struct Wiring
{
    Wiring(const Cloud &cloud, Time moment);

    std::map<QString, Wire> intended; // by each end, as seen from there
    std::map<QString, Wire> observed;
    std::vector<std::pair<Wire, Wire>> conflicts;      // a plan's two cables at one port
    std::vector<std::pair<Wire, const Batch *>> stale; // with the later list from the far end, which lacks it
    std::map<QString, const Batch *> surveyed;         // the devices of which all cables are known
    std::set<QString> seen;
};

} // namespace fabricscope
