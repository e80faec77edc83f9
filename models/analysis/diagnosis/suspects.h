#pragma once

#include "analysis/diagnosis/symptoms.h"
#include "analysis/jobpath.h"

namespace fabricscope {

/// A hypothesis.
struct Suspect
{
    Cause cause = Cause::Host;
    std::vector<Component> components; // one; a link's two ports; or the nodes of a group
    double confidence = 0;             // an order and a rough strength, not a probability
    std::vector<Symptom> symptoms;     // weightiest first
    FacilityId facility;               // the smallest rack, feed or loop that a group of nodes shares
    bool isSupplyAtFault = false; // that feed or loop, as most of the job's nodes on it suffer, or its own readings say
    QStringList feeders;          // other jobs on a full link
    bool isOnlyPossible = false;  // the job may not cross this link
    bool isOffPath = false;       // it does not, but its traffic waits behind this link's
    bool isUnfelt = false;        // nothing waits at the link, and no other job on it slowed
    std::size_t idleSiblings = 0; // of a full uplink
    QString capturedRate;         // where a capture shows the link slower than its peers
};

/// The chance that any of them is right, taken as independent.
double combinedWeight(const std::vector<Symptom> &symptoms);

/// A link's two ports in order, or a port with no known cable.
std::vector<Component> linkAt(const Fabric &fabric, PortId port);

/// The suspect's link, if it is one that the job can cross.
const UsedLink *usedLinkOf(const JobPath &path, const Suspect &suspect);
/// One for each component or link with symptoms, however weak.
std::vector<Suspect> gatherSuspects(const Cloud &cloud, const JobPath &path,
                                    const std::vector<Examination> &examinations);

/// Many suspects with one parent become one: a node for its GPUs, a switch for its links, a rack for its nodes.
std::vector<Suspect> mergeByParent(const Cloud &cloud, const JobPath &path, std::vector<Suspect> suspects);

/// Gives the readings of a loop to the overheating nodes that are on it.
void addSupplySymptoms(const Inventory &inventory, const std::vector<Suspect> &supplies,
                       std::vector<Suspect> &suspects);

/// The far ends of those adapter ports that have one.
std::vector<Component> leafPortsFacing(const Fabric &fabric, const std::vector<Component> &parts);

/// What is to blame: the components, or for a group of nodes, their feed or loop if that is at fault.
std::vector<Component> culpritsOf(const Suspect &suspect);

} // namespace fabricscope
