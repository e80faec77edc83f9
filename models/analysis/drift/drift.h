#pragma once

#include "analysis/drift/findings.h"
#include "cloud/cloud.h"

namespace fabricscope {

struct DriftQuestion
{
    std::optional<Time> moment; // without one, the latest of everything
    QString job;                // only what it depends on
};

struct Drift
{
    std::vector<ConfigFinding> config; // weightiest first, and the accepted last
    std::vector<CablingFinding> cabling;
    std::size_t deviceCount = 0; // that have a config
    std::size_t plannedCables = 0;
    std::size_t ignoredChanges = 0;
    QStringList notChecked;
};

/// Throws Failure for a job that the case lacks.
Drift findDrift(const Cloud &cloud, const DriftDecisions &decisions, const DriftQuestion &question);

// Its parts, each of which adds to `drift`.
void findConfigDrift(const Cloud &cloud, const DriftDecisions &decisions, Time moment, Drift &drift);
/// On both ends of every link, and with `path`, among all of those ports.
void checkRoce(const Cloud &cloud, Time moment, const std::vector<Component> &path, Drift &drift);
void checkCabling(const Cloud &cloud, Time moment, Drift &drift);
void checkBgp(const Cloud &cloud, Time moment, Drift &drift);

} // namespace fabricscope
