#include "analysis/daily/baseline.h"

#include "analysis/capacity/pool.h"
#include "analysis/daily/versions.h"
#include "analysis/finding.h"
#include "analysis/jobpath.h"
#include "analysis/lanes.h"
#include "analysis/tiers.h"
#include "core/digest.h"
#include "core/parallel.h"

#include <cmath>
#include <numeric>

namespace fabricscope {

namespace {

struct Kept
{
    QStringView signal;
    bool isLessBetter = true; // the others follow the load
};

constexpr auto kept = std::to_array<Kept>({{u"gpu.tensor", false},
                                           {u"gpu.power", false},
                                           {u"gpu.sm_clock", false},
                                           {u"gpu.temperature"},
                                           {u"pcie.replays"},
                                           {u"host.cpu_pressure"},
                                           {u"storage.latency"},
                                           {u"port.transmit", false},
                                           {u"port.transmit_wait"},
                                           {u"port.pauses_sent"},
                                           {u"port.errors"},
                                           {u"port.discards"},
                                           {u"queue.drops"}});

/// The names are never translated, as a baseline is matched by them in another case.
std::map<QString, std::vector<Component>> classesOf(const Cloud &cloud, const std::vector<Component> &components,
                                                    Time moment)
{
    const Inventory &inventory = cloud.inventory();
    const Fabric &fabric = cloud.networkAt(moment).fabric;
    const IdVector<DeviceId, int> tiers = switchTiers(inventory, fabric);
    const auto tierAt = [&](PortId port) {
        const DeviceId device = inventory.ports[port].device;
        return std::array{"host", "leaf", "spine", "core"}.at(
            fabric.isSwitch(device) ? static_cast<std::size_t>(std::clamp(tiers[device], 1, 3)) : 0);
    };
    std::map<QString, std::vector<Component>> classes;
    for (const Component part : components) {
        const NodeId node = inventory.nodeOf(part);
        if (part.port() && fabric.at(part.port()).link) {
            const Attachment &cable = fabric.at(part.port());
            classes[QString("%1 → %2 %3")
                        .arg(tierAt(part.port()), tierAt(cable.peer), fabric.links()[cable.link].rate)
                        .trimmed()]
                .push_back(part);
        } else if (part.storage()) {
            classes[inventory.name(part)].push_back(part);
        } else if (node && !part.port()) {
            const std::vector<GpuId> &gpus = inventory.nodes[node].gpus;
            classes[QString("%1 × %2")
                        .arg(gpus.size())
                        .arg(gpus.empty() || inventory.gpus[gpus.front()].model.isEmpty()
                                 ? "GPU"
                                 : inventory.gpus[gpus.front()].model)]
                .push_back(part);
        }
    }
    return classes;
}

std::optional<Spread> spreadOf(const Cloud &cloud, QStringView signal, const std::vector<Component> &components,
                               TimeRange window)
{
    const Readings readings = readGrid(cloud, cloud.catalogue().find(signal), components, window);
    std::vector<float> values;
    for (std::size_t row = 0; row < readings.rows.size(); ++row)
        std::ranges::copy_if(readings.grid->row(row), std::back_inserter(values),
                             [](float value) { return !std::isnan(value); });
    const std::size_t zeros = readings.zeros.size() * (readings.grid ? readings.grid->columnCount() : 1);
    if (values.size() + zeros == 0)
        return std::nullopt;
    auto from = values.begin();
    const auto next = [&](double fraction) {
        return QString::number(nextQuantile(values, from, fraction, zeros), 'g', 5).toDouble();
    };
    return Spread{{},        signal.toString(), std::ssize(readings.rows) + std::ssize(readings.zeros),
                  next(0.5), next(0.95),        next(0.99)};
}

std::vector<Spread> spreadsOf(const Cloud &cloud, const std::vector<Component> &components, TimeRange window)
{
    std::vector<Spread> spreads;
    for (const auto &[group, members] : classesOf(cloud, components, window.to)) {
        std::array<std::optional<Spread>, kept.size()> found;
        parallelFor(kept.size(), [&, &members = members](std::size_t i) {
            found.at(i) = spreadOf(cloud, kept.at(i).signal, members, window);
        });
        for (const std::optional<Spread> &spread : found) {
            if (spread)
                spreads.emplace_back(*spread).group = group;
        }
    }
    return spreads;
}

} // namespace

QString topologyRevisionOf(const Cloud &cloud, Time moment)
{
    QStringList cables;
    for (const Link &link : cloud.networkAt(moment).fabric.links())
        cables.append(linkName(cloud.inventory(), link.a, link.b) + link.rate);
    cables.sort();
    return sha256Of(cables.join('\n').toUtf8()).left(12);
}

Baseline takeBaseline(const Cloud &cloud, const QString &name, TimeRange window, double variancePercent)
{
    Baseline baseline{name, window, variancePercent, std::ssize(cloud.inventory().nodes)};
    baseline.spreads = spreadsOf(cloud, cloud.inventory().everything(), window);
    if (baseline.spreads.empty())
        refuse(Tr::tr("The case has no telemetry in that window, so there is nothing to save."));
    std::vector<int> sizes{0};
    for (const Job &job : cloud.jobsRunningAt(window.to))
        sizes.push_back(job.gpuCount.value_or(0));
    baseline.placement = Tr::tr("%1 jobs on %2 GPUs; the largest has %3")
                             .arg(sizes.size() - 1)
                             .arg(std::accumulate(sizes.begin(), sizes.end(), 0))
                             .arg(std::ranges::max(sizes));
    baseline.routing = Tr::tr("Topology %1. %2")
                           .arg(topologyRevisionOf(cloud, window.to),
                                findRouting(cloud, window.to, RoutingMode::Unknown).explanation);
    for (const VersionInUse &each : versionsAt(cloud, window.to))
        baseline.versions.append(
            QString("%1 %2 (%3)")
                .arg(each.what, each.version, counted(each.nodes.size(), Tr::tr("%1 node"), Tr::tr("%1 nodes"))));
    const auto pool = poolOf(cloud);
    for (const Outage &outage : pool->outages) {
        if (outage.during.overlaps(window))
            baseline.maintenance.append(cloud.inventory().name(outage.node) + ": " + outage.reason);
    }
    for (const Reservation &booked : pool->reservations) {
        if (booked.tenants.isEmpty() && booked.during.overlaps(window))
            baseline.maintenance.append(booked.name);
    }
    return baseline;
}

std::vector<Deviation> compareWith(const Cloud &cloud, const Baseline &baseline,
                                   const std::vector<Component> &components, TimeRange window)
{
    const double most = 1 + baseline.variancePercent / 100;
    std::vector<Deviation> deviations;
    for (const Spread &measured : spreadsOf(cloud, components, window)) {
        const auto expected = std::ranges::find_if(baseline.spreads, [&](const Spread &each) {
            return each.group == measured.group && each.signal == measured.signal;
        });
        if (expected == baseline.spreads.end())
            continue;
        const Kept &kind = *std::ranges::find(kept, measured.signal, &Kept::signal);
        const double floor = cloud.catalogue()[cloud.catalogue().find(kind.signal)].unit == Unit::PerSecond ? 0.05 : 0;
        const bool isWorse = kind.isLessBetter
            && (measured.p50 > most * expected->p95 + floor || measured.p95 > most * expected->p99 + floor);
        const bool differs = std::abs(measured.p50 - expected->p50) > (most - 1) * expected->p50 + floor;
        deviations.push_back({*expected, measured,
                              isWorse       ? Deviation::Verdict::Worse
                                  : differs ? Deviation::Verdict::Differs
                                            : Deviation::Verdict::Within});
    }
    std::ranges::stable_sort(deviations, std::greater<>(), &Deviation::verdict);
    return deviations;
}

} // namespace fabricscope
