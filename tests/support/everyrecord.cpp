#include "tests/support/everyrecord.h"

#include "tests/support/evidence.h"

namespace fabricscope::test {

using namespace std::chrono_literals;

namespace {

const Time ten = timeFromMs(1000 * tenOClock);

std::vector<JobRecord> everyJobState()
{
    using enum JobState;
    std::vector<JobRecord> jobs;
    for (const JobState state : {Unknown, Pending, Running, Suspended, Completed, Cancelled, Failed, Timeout, NodeFail,
                                 Preempted, BootFail, Deadline, OutOfMemory, Requeued, Resizing, Revoked}) {
        const QString number = QString::number(100 + jobs.size());
        jobs.push_back({"99_" + number,
                        number,
                        "east",
                        "sweep",
                        "u1",
                        "cirrus",
                        "batch",
                        state,
                        "None",
                        ten - 6h,
                        ten - 5h,
                        ten - 4h,
                        "n[8-9]",
                        2,
                        4,
                        "n9=0-1",
                        "burn-in",
                        90,
                        {"h100", 2, 16, Megabytes(1024), "n9", "n7", true, true}});
    }
    return jobs;
}

std::vector<HostFact> everyProperty()
{
    using enum Property;
    std::vector<HostFact> facts;
    for (const Property property :
         {Collected,    GpuIndex,       GpuModel,      Serial,      Uuid,       Driver,      Cuda,
          Vbios,        Kernel,         Firmware,      GpuSetting,  PowerLimit, EccMode,     PcieWidth,
          PcieSpeed,    PcieDowngraded, PcieRedirects, PcieReplays, NumaNode,   Affinity,    NvLinkRate,
          ClockHeld,    GpuFault,       MemoryErrors,  Xid,         OtherXid,   LoggedFault, LoggedWarning,
          AdapterModel, PortDown,       LinkRate,      LinkSetting, Mtu,        Interface,   LinkErrors,
          NcclVersion,  NcclTransport,  NcclDevices,   NcclSetting, Bandwidth})
        facts.push_back({"n4", "0000:53:00.0", property, "detail", QString::number(facts.size())});
    return facts;
}

std::vector<SettingRecord> everySetting()
{
    using enum SettingRecord::Kind;
    std::vector<SettingRecord> settings;
    for (const SettingRecord::Kind kind :
         {StaticRouting, AdaptiveRouting,  HostAlias,    AdapterName,  GpuAdapter,    Rack,
          WebLink,       PowerFeed,        CoolingLoop,  IgnoreRule,   TenantAccount, TenantLease,
          TenantZone,    TenantKnowsNodes, ProviderName, ProviderLogo, Partition,     Pulled,
          TenantNodes,   Accounted,        Limit,        Advisory,     Contact,       Spare})
        settings.push_back({kind, "n9", "key" + QString::number(settings.size()), "value"});
    settings.push_back({Signals, {}, {}, "[{key: site.fans, title: Fans, subject: node, metrics: [fan_rpm]}]"});
    settings.push_back({Runbook, {}, {}, "[{id: look, layer: Server}]"});
    return settings;
}

} // namespace

Records everyRecordOfFormat1()
{
    Records all;
    for (const DeviceKind kind :
         {DeviceKind::Switch, DeviceKind::Adapter, DeviceKind::Router, DeviceKind::AggregationNode})
        all.devices.push_back({kind, Guid(0xfc6a1c0300000001 + all.devices.size()), Guid(0x77),
                               "unit" + QString::number(all.devices.size()), Lid(900)});
    all.cables = {{{0, 7, Guid(0x71), Lid(901)}, {1, 1, Guid(0x72), Lid(902)}, "4xNDR"}};
    all.wires = {{"tor1", "swp1", "tor2", "swp2", "400G", true}};
    all.bgpPeers = {{"tor1", "swp1", "tor2", "Established"}};
    for (const LogRecord::Kind kind : {LogRecord::Kind::Xid, LogRecord::Kind::LinkDown, LogRecord::Kind::Alert})
        all.logged.push_back({kind, ten + 1min, "n4", "0000:53:00.0", 79, "Überhitzung"});
    all.assets = {{"tor1", "swp1", "MT2201", "MCP1650"}};
    all.hostAdapters = {{"n4", "mlx5_7", Guid(0x73)}};
    all.routes = {{"tor1", "blue", "10.0.0.0/24", "swp1", 3, true}};
    all.pods = {{"u-1", "vision", "train-0", "train", "batch", "n4", 2, JobState::Failed, "Evicted", ten - 9h, ten - 8h,
                 ten - 7h, "h100", true}};
    all.nodes = {{"n9", "n9.example", "10.0.0.9", "MIXED+DRAIN", "fan", ten - 3h, "batch", "h100", 8, 2, 96, 12,
                  Megabytes(2048), Megabytes(512), Megabytes(81920), 1}};
    all.nodeEvents = {{"n9", ten - 3h, ten - 2h, "DRAIN", "fan"}};
    all.reservations = {{"burn-in", "n[8-9]", ten - 5h, ten - 4h, "ops", "root", "MAINT"}};
    using Group = NodeGroupRecord::Kind;
    for (const Group kind : {Group::Switch, Group::Block, Group::Ring, Group::Torus})
        all.groups.push_back({kind, "group" + QString::number(all.groups.size()), "n[8-9]", "below"});
    all.jobs = everyJobState();
    all.hostFacts = everyProperty();
    all.settings = everySetting();
    return all;
}

} // namespace fabricscope::test
