#include "demo/demo.h"

#include "core/savefile.h"
#include "demo/ethernet.h"
#include "demo/history.h"
#include "demo/kubernetesfiles.h"
#include "demo/metrics.h"
#include "demo/slurmfiles.h"

#include <QDir>

#include <bit>

namespace fabricscope {

namespace {

void writeInfiniBand(const demo::FatTree &tree, const demo::Schedule &schedule, const demo::Load &load,
                     const demo::FileWriter &write)
{
    using namespace demo;
    // Between the two captures, a node came back from repair and the noisy link trained down.
    FatTree::Capture later{.time = fabricCapturedAgain, .slowPort = load.noisyPort()};
    if (const Incident &incident = load.incident(); incident.fault == Fault::Miscabled)
        std::tie(later.time, later.swappedAdapter) = std::pair(incident.onset + 10min, incident.gpu);
    write("ibnetdiscover-early.txt",
          [&](Output &output) { tree.writeTopology({fabricCaptured, schedule.reservedNode}, output); });
    write("ibnetdiscover.txt", [&](Output &output) { tree.writeTopology(later, output); });
    write("dump_fts.txt.zst", [&](Output &output) { tree.writeTables(output); });
}

void writeScheduler(const demo::FatTree &tree, const demo::Schedule &schedule, const demo::FileWriter &write)
{
    using namespace demo;
    if (schedule.isKubernetes) {
        write("nodes.json", [&](Output &output) { writeKubernetesNodes(tree, output); });
        write("pods.json", [&](Output &output) { writePods(tree, schedule, output); });
        return;
    }
    write("topology.conf", [&](Output &output) { writeSlurmTopology(tree, output); });
    write("sacct.txt", [&](Output &output) { writeAccounting(tree, schedule, output); });
    write("scontrol-jobs.txt", [&](Output &output) { writeRunningJobs(tree, schedule, output); });
    write("scontrol-nodes.txt", [&](Output &output) { writeNodes(tree, schedule, output); });
    write("sacctmgr-events.txt", [&](Output &output) { writeNodeEvents(tree, schedule, output); });
    write("scontrol-reservations.txt", [&](Output &output) { writeReservations(tree, schedule, output); });
}

} // namespace

const std::map<std::string, Fault> &faultsByName()
{
    using enum Fault;
    static const std::map<std::string, Fault> names{
        {"none", None},          {"workload", Workload},     {"heat", Heat},
        {"brake", Brake},        {"gpu-lost", GpuLost},      {"hang", Hang},
        {"pcie", Pcie},          {"nvlink", NvLink},         {"host", Host},
        {"disk", Disk},          {"cooling", Cooling},       {"power-feed", PowerFeed},
        {"storage", Storage},    {"cable", Cable},           {"flap", Flap},
        {"slow-link", SlowLink}, {"congestion", Congestion}, {"switch", Switch},
        {"uneven", Uneven},      {"miscabled", Miscabled},   {"pause-storm", PauseStorm},
        {"qos-drift", QosDrift}};
    return names;
}

void checkDemoOptions(const DemoOptions &options)
{
    if (options.isKubernetes && options.fault > Fault::Storage && options.fault < Fault::PauseStorm)
        refuse(Tr::tr("The Kubernetes cluster is on RoCE, and that fault is simulated on InfiniBand only."));
    if ((options.isAdaptive || options.isKubernetes || options.fault >= Fault::PauseStorm) && options.gpus > 2048)
        refuse(Tr::tr("Adaptive routing and RoCE are simulated for up to 2048 GPUs."));
    if (options.gpus < 512 || options.gpus > 16384 || !std::has_single_bit(static_cast<unsigned>(options.gpus)))
        refuse(Tr::tr("The demo cloud has 512, 1024, 2048, 4096, 8192 or 16384 GPUs."));
}

DemoStory writeDemo(const DemoOptions &asked, const QString &folder, const Progress &progress)
{
    using namespace demo;
    checkDemoOptions(asked);
    DemoOptions options = asked;
    options.fault = options.isKubernetes && options.fault == Fault::Story ? Fault::PauseStorm : options.fault;
    makeFolder(folder);
    progress.report(Tr::tr("Simulating the demo cloud"), 0);
    Random random(options.seed);
    const FatTree tree(options.gpus / gpusPerNode, options.isKubernetes || options.fault >= Fault::PauseStorm);
    Schedule schedule = makeSchedule(tree.nodeCount(), random);
    schedule.isKubernetes = options.isKubernetes;
    const Load load(tree, schedule, options);

    DemoStory story{{},
                    options.isKubernetes ? QString::fromStdString(workloadIdOf(schedule.runs[schedule.slowRun]))
                                         : QString::number(schedule.runs[schedule.slowRun].id),
                    load.incident().culprits(tree),
                    load.incident().onset,
                    {schedule.firstWholeDay, today},
                    lostInHistory(schedule),
                    lostToIncident(schedule, load)};
    const FileWriter write = [&](const std::string &name, const std::function<void(Output &)> &fill) {
        progress.checkStop();
        story.files.append(QDir(folder).filePath(QString::fromStdString(name)));
        makeFolder(QFileInfo(story.files.back()).path());
        Output output(story.files.back());
        fill(output);
        output.finish();
    };
    tree.isRoce() ? writeRoceFabric(tree, load.incident(), write) : writeInfiniBand(tree, schedule, load, write);
    if (options.fault == Fault::Story)
        writeStorageNetwork(tree, write);
    write("site.yaml", [&](Output &output) { tree.writeSite(output); });
    writeScheduler(tree, schedule, write);
    if (options.withTelemetry)
        write("metrics.json.zst",
              [&](Output &output) { writeMetrics(tree, schedule, load, random, output, progress); });
    if (options.withTelemetry && options.fault == Fault::Story)
        write("rollups.json.zst", [&](Output &output) { writeRollups(tree, schedule, random, output); });
    return story;
}

} // namespace fabricscope
