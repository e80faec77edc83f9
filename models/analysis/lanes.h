#pragma once

#include "cloud/cloud.h"
#include "plot/lane.h"

namespace fabricscope {

/// One signal of some components over a window.
struct LaneQuery
{
    SignalId signal;
    std::vector<Component> components;
    TimeRange window;
    QString subject;                 // if empty, they are counted
    std::vector<Component> alarming; // their errors are always named, and drawn as alarms

    bool operator==(const LaneQuery &) const = default;
};

/// Empty if nothing was collected.
Lane readLane(const Cloud &cloud, const LaneQuery &query);

/// A signal of very many components, without holding all their samples at once.
struct Readings
{
    std::optional<SeriesGrid> grid;
    std::vector<std::pair<Component, StorageId>> rows;
    std::vector<Component> zeros;                    // counters that never moved, which have no rows
    std::vector<std::pair<std::size_t, Mark>> marks; // by row
};

Readings readGrid(const Cloud &cloud, SignalId signal, const std::vector<Component> &components, TimeRange window);

} // namespace fabricscope
