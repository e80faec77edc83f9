#include "analysis/diagnosis/peers.h"

#include <cmath>

namespace fabricscope {

namespace {

/// It is odd, so that it does not land on the same GPU or rail of every node.
std::size_t strideFor(std::size_t count)
{
    constexpr std::size_t enough = 256;
    return count / enough | 1U;
}

} // namespace

std::vector<Component> evenSampleOf(const std::vector<Component> &components)
{
    std::vector<Component> sample;
    for (std::size_t i = 0; i < components.size(); i += strideFor(components.size()))
        sample.push_back(components[i]);
    return sample;
}

Samples quantilesOf(const Readings &readings, double fraction)
{
    const SeriesGrid &grid = readings.grid.value();
    const std::size_t stride = strideFor(grid.rowCount());
    Samples result;
    std::vector<float> cells;
    for (std::size_t column = 0; column < grid.columnCount(); ++column) {
        cells.clear();
        for (std::size_t row = 0; row < grid.rowCount(); row += stride) {
            if (const float cell = grid.row(row)[column]; !std::isnan(cell))
                cells.push_back(cell);
        }
        auto from = cells.begin();
        result.add(grid.timeOf(column),
                   cells.empty() ? noReading : nextQuantile(cells, from, fraction, readings.zeros.size() / stride));
    }
    return result;
}

} // namespace fabricscope
