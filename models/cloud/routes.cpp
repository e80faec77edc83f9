#include "cloud/routes.h"

#include "cloud/precedence.h"
#include "core/containers.h"

namespace fabricscope {

Routes::Routes(const Inventory &inventory, const std::vector<Sourced<PackedTable>> &tables, Time moment)
    : m_tables(inventory.cabledSwitchCount)
{
    for (const Sourced<PackedTable> &table : tables) {
        const DeviceId id = inventory.findGuid(table.record.switchGuid).device();
        if (id.index() >= m_tables.size())
            continue;
        // Within one file, a later table of the same switch is the newer.
        const Sourced<PackedTable> *&best = m_tables[id].packed;
        if (!best || precedence(*table.batch, moment) <= precedence(*best->batch, moment))
            best = &table;
    }
    for (const Table &table : m_tables) {
        if (table.packed)
            m_sources.push_back(table.packed->batch);
    }
    sortUnique(m_sources);
}

void Routes::unpack(const Table &table) const
{
    std::string ports = table.packed->record.unpack();
    const std::scoped_lock lock(m_unpacking);
    if (table.isUnpacked.load(std::memory_order_relaxed))
        return;
    table.ports = std::move(ports);
    table.isUnpacked.store(true, std::memory_order_release);
}

} // namespace fabricscope
