#include "analysis/routing.h"

#include "analysis/jobtraffic.h"
#include "cloud/precedence.h"

#include <cmath>

namespace fabricscope {

using namespace std::chrono_literals;

namespace {

const Sourced<SettingRecord> *routingSetting(const Cloud &cloud, Time moment)
{
    const Sourced<SettingRecord> *best = nullptr;
    // A site file is the user's word, so it outranks the subnet manager's.
    const auto rankOf = [moment](const Sourced<SettingRecord> &setting) {
        return std::pair(setting.batch->info.format != "site", precedence(*setting.batch, moment));
    };
    for (const Sourced<SettingRecord> &setting : cloud.settings()) {
        const bool isRouting = setting.record.kind == SettingRecord::Kind::StaticRouting
            || setting.record.kind == SettingRecord::Kind::AdaptiveRouting;
        if (isRouting && (!best || rankOf(setting) < rankOf(*best)))
            best = &setting;
    }
    return best;
}

struct UplinkLoad
{
    double predicted;
    double measured;
};

/// Adaptive routing loads a leaf's uplinks evenly whatever the tables say. Static routing leaves idle those that the
/// tables give to no running job. Where the tables themselves predict an even load, a leaf tells nothing.
RoutingMode modeShownBy(const std::vector<UplinkLoad> &uplinks)
{
    constexpr double leastTraffic = 1e6; // bytes a second
    constexpr double nearlyEven = 0.2;
    constexpr double leastDifference = 0.02;
    UplinkLoad total{};
    for (const UplinkLoad &uplink : uplinks)
        total = {total.predicted + uplink.predicted, total.measured + uplink.measured};
    if (total.measured < leastTraffic || total.predicted == 0)
        return RoutingMode::Unknown;
    const double even = 1 / static_cast<double>(uplinks.size());
    double unevenness = 0;
    double unpredictedIfEven = 0;
    double unpredicted = 0;
    double predictedUnevenness = 0;
    double error = 0;
    for (const UplinkLoad &uplink : uplinks) {
        const double measured = uplink.measured / total.measured;
        const double predicted = uplink.predicted / total.predicted;
        unevenness += std::abs(measured - even) / 2;
        predictedUnevenness += std::abs(predicted - even) / 2;
        error += std::abs(measured - predicted) / 2;
        unpredictedIfEven += predicted == 0 ? even : 0;
        unpredicted += predicted == 0 ? measured : 0;
    }
    if (unpredictedIfEven > 0 && unpredicted < unpredictedIfEven / 4)
        return RoutingMode::Static;
    if (unpredictedIfEven > 0)
        return unevenness < nearlyEven && unpredicted > unpredictedIfEven / 2 ? RoutingMode::Adaptive
                                                                              : RoutingMode::Unknown;
    if (predictedUnevenness < leastDifference)
        return RoutingMode::Unknown;
    return error < unevenness / 2 ? RoutingMode::Static
        : unevenness < error / 3  ? RoutingMode::Adaptive
                                  : RoutingMode::Unknown;
}

/// Leaves that the running jobs send through, spread over the fabric.
std::vector<DeviceId> sampleOfLeaves(const Inventory &inventory, const Fabric &fabric, const Traffic &traffic)
{
    constexpr std::size_t enough = 32;
    std::vector<DeviceId> leaves;
    for (const LinkId id : traffic.links()) {
        if (const Link &link = fabric.links()[id]; inventory.nodeOf(link.a))
            leaves.push_back(inventory.ports[link.b].device);
    }
    sortUnique(leaves);
    std::vector<DeviceId> sample;
    for (std::size_t i = 0; i < leaves.size(); i += (leaves.size() - 1) / enough + 1)
        sample.push_back(leaves[i]);
    return sample;
}

std::map<RoutingMode, int> votesOfLeaves(const Cloud &cloud, Time moment)
{
    const Inventory &inventory = cloud.inventory();
    const Network &network = cloud.networkAt(moment);
    Router router(inventory, network, RoutingMode::Static);
    Traffic traffic(router);
    for (const RunningJob &job : runningJobs(cloud, moment))
        addJobTraffic(traffic, inventory, network, job.nodes, RailScope::SameRail);

    const std::vector<DeviceId> leaves = sampleOfLeaves(inventory, network.fabric, traffic);
    std::vector<Component> ports;
    for (const DeviceId leaf : leaves) {
        for (const Trunk &trunk : network.fabric.trunksOf(leaf))
            ports.emplace_back(trunk.port);
    }
    const TimeRange recent{moment - 5min, moment};
    std::map<DeviceId, std::vector<UplinkLoad>> loads;
    for (const Trace &trace : cloud.telemetry().read(cloud.catalogue().find(u"port.transmit"), ports, recent)) {
        const PortId port = trace.component.port();
        if (const double rate = meanOf(trace.samples, recent); !std::isnan(rate))
            loads[inventory.ports[port].device].push_back({traffic.sentBy(port), rate});
    }
    std::map<RoutingMode, int> votes;
    for (const auto &[leaf, uplinks] : loads)
        ++votes[modeShownBy(uplinks)];
    return votes;
}

} // namespace

Routing findRouting(const Cloud &cloud, Time moment, RoutingMode stated)
{
    using enum RoutingMode;
    const auto sentence = [](RoutingMode mode, const QString &reason) {
        return (mode == Static ? Tr::tr("Routing is static: %1.")
                               : Tr::tr("Routing is adaptive, so every shortest path is possible: %1."))
            .arg(reason);
    };
    if (cloud.networkAt(moment).routes.isEmpty() && !cloud.networkAt(moment).ipRoutes.isEmpty())
        return {stated, Routing::Basis::Settings,
                Tr::tr("Paths follow the switches' IP routes. Where one has several next hops, each is possible.")};
    if (cloud.networkAt(moment).routes.isEmpty())
        return {stated, Routing::Basis::NoTables,
                Tr::tr("The case has no forwarding tables for this fabric, so every shortest path is possible. Import "
                       "the output of dump_fts, or of \"show ip route json\".")};
    if (stated != Unknown)
        return {stated, Routing::Basis::User, sentence(stated, Tr::tr("you said so"))};
    if (const Sourced<SettingRecord> *setting = routingSetting(cloud, moment)) {
        const RoutingMode mode = setting->record.kind == SettingRecord::Kind::StaticRouting ? Static : Adaptive;
        return {mode, Routing::Basis::Settings, sentence(mode, setting->record.value)};
    }
    // Routing is seldom changed, so counters from the nearest time will do.
    if (const auto span = cloud.samples().span()) {
        const Time nearest = std::clamp(moment, std::min(span->from + 5min, span->to), span->to);
        const auto votes = cloud.memo().get("routing votes " + std::to_string(msOf(nearest)),
                                            [&] { return votesOfLeaves(cloud, nearest); });
        const int forStatic = valueOr(votes, Static);
        const int forAdaptive = valueOr(votes, Adaptive);
        const QString leaves = counted(std::max(forStatic, forAdaptive), Tr::tr("%1 leaf"), Tr::tr("%1 leaves"));
        if (forStatic > 2 * forAdaptive)
            return {Static, Routing::Basis::Counters,
                    sentence(Static, Tr::tr("the traffic counters of %1 match the tables").arg(leaves))};
        if (forAdaptive > 2 * forStatic)
            return {
                Adaptive, Routing::Basis::Counters,
                sentence(Adaptive,
                         Tr::tr("the uplinks of %1 carry even traffic that the tables do not predict").arg(leaves))};
    }
    return {
        Unknown, Routing::Basis::Nothing,
        Tr::tr(
            "The routing mode is unknown. Paths follow the tables; under adaptive routing, traffic can take others.")};
}

} // namespace fabricscope
