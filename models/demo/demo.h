#pragma once

#include "core/progress.h"
#include "core/timestamp.h"

#include <QStringList>

#include <map>

// A simulated cloud that writes its evidence in the real formats.
namespace fabricscope {

/// In order of what they strike: nothing, a GPU, a node, several nodes, the fabric.
enum class Fault {
    Story,
    None,
    Workload,
    Heat,
    Brake,
    GpuLost,
    Hang,
    Pcie,
    NvLink,
    Host,
    Disk,
    Cooling,
    PowerFeed,
    Storage,
    Cable,
    Flap,
    SlowLink,
    Congestion,
    Switch,
    Uneven,
    Miscabled,
    PauseStorm, // these two are on RoCE
    QosDrift,
};

const std::map<std::string, Fault> &faultsByName();

struct DemoOptions
{
    int gpus = 1024;
    std::uint64_t seed = 1;
    bool withTelemetry = true;
    Fault fault = Fault::Story;
    bool isAdaptive = false;
    bool isKubernetes = false; // on RoCE; its usual fault is a pause storm
};

/// What happened in it.
struct DemoStory
{
    QStringList files;
    QString slowJob;
    QStringList culprits;
    Time onset;
    TimeRange history;                           // the whole days before
    std::map<std::string, double> lostInHistory; // GPU-hours, by category
    double lostToIncident = 0;                   // by the slow job
};

/// Throws Failure for a size that it cannot build.
void checkDemoOptions(const DemoOptions &options);

/// The same options give the same files. Throws Failure.
DemoStory writeDemo(const DemoOptions &asked, const QString &folder, const Progress &progress);

} // namespace fabricscope
