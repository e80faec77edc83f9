#pragma once

#include "cloud/inventory.h"

#include <atomic>
#include <mutex>

namespace fabricscope {

/// Each switch's forwarding table at one moment. A table is unpacked when it is first used.
class Routes
{
public:
    Routes(const Inventory &inventory, const std::vector<Sourced<PackedTable>> &tables, Time moment);

    bool isEmpty() const { return m_sources.empty(); }
    bool hasTable(DeviceId aSwitch) const { return m_tables[aSwitch].packed != nullptr; }

    const Sourced<PackedTable> *tableOf(DeviceId aSwitch) const { return m_tables[aSwitch].packed; }

    /// For a switch that has a table; ForwardingTable::noRoute if that has no entry.
    std::uint8_t outPort(DeviceId aSwitch, Lid destination) const
    {
        const Table &table = m_tables[aSwitch];
        if (!table.isUnpacked.load(std::memory_order_acquire))
            unpack(table);
        const auto lid = static_cast<std::size_t>(destination);
        return lid < table.ports.size() ? static_cast<std::uint8_t>(table.ports[lid]) : ForwardingTable::noRoute;
    }

    const std::vector<const Batch *> &sources() const { return m_sources; }

private:
    struct Table
    {
        const Sourced<PackedTable> *packed = nullptr;
        mutable std::atomic<bool> isUnpacked = false;
        mutable std::string ports;
    };

    void unpack(const Table &table) const;

    IdVector<DeviceId, Table> m_tables;
    std::vector<const Batch *> m_sources;
    mutable std::mutex m_unpacking;
};

} // namespace fabricscope
