#include "analysis/census.h"

#include <future>
#include <set>

namespace fabricscope {

Census takeCensus(const Cloud &cloud)
{
    auto jobs
        = std::async(std::launch::async, [&cloud] { return std::ssize(cloud.allJobs()) - std::ssize(cloud.leases()); });
    const Inventory &inventory = cloud.inventory();
    const Network &network = cloud.networkAt(cloud.defaultMoment());
    Census census{.nodes = std::ssize(inventory.nodes),
                  .gpus = std::ssize(inventory.gpus),
                  .links = std::ssize(network.fabric.links()),
                  .series = std::ssize(cloud.samples().series()),
                  .samples = cloud.samples().countSamples(),
                  .unmatched = std::ssize(inventory.unmatched),
                  .span = cloud.samples().span()};
    for (const DeviceId id : inventory.devices.ids()) {
        const Device &device = inventory.devices[id];
        if (device.isInTopology ? !network.fabric.has(id) : device.mayBeDuplicate)
            continue;
        census.adapters += device.kind == DeviceKind::Adapter ? 1 : 0;
        census.switches += device.kind == DeviceKind::Switch ? 1 : 0;
    }
    std::set<Guid> withTable;
    for (const auto &[batch, table] : cloud.tables())
        withTable.insert(table.switchGuid);
    census.forwardingTables = std::ssize(withTable);

    // The scheduler's switches go by other names than the fabric's, so they count only where no others are known.
    std::set<QString> schedulerSwitches;
    for (const auto &[batch, group] : cloud.revision().all<NodeGroupRecord>()) {
        if (group.kind == NodeGroupRecord::Kind::Switch)
            schedulerSwitches.insert(group.name);
    }
    census.switches
        = census.switches > 0 ? census.switches : std::max(std::ssize(schedulerSwitches), census.forwardingTables);

    std::set<QString> reservations;
    for (const auto &[batch, reservation] : cloud.revision().all<ReservationRecord>())
        reservations.insert(reservation.name);
    census.reservations = std::ssize(reservations);
    for (const Batch &batch : cloud.revision().batches())
        census.skipped += batch.info.skipped;
    census.jobs = jobs.get();
    return census;
}

} // namespace fabricscope
