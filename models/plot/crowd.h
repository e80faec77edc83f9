#pragma once

#include "plot/curve.h"

#include <mutex>
#include <span>

namespace fabricscope {

/// Many series on one grid of times, a row each. Where samples share a cell, the most unusual of them is kept.
class SeriesGrid
{
public:
    /// Cells are as fine as the samples of `typical`, as far as `rowCount` rows of them stay affordable.
    SeriesGrid(TimeRange range, const Samples &typical, std::size_t rowCount);

    void reserve(std::size_t rowCount);
    void addRow(const Samples &samples);

    std::size_t rowCount() const { return m_cells.size() / m_columnCount; }
    std::size_t columnCount() const { return m_columnCount; }
    std::span<const float> row(std::size_t number) const
    {
        return std::span(m_cells).subspan(number * m_columnCount, m_columnCount);
    }
    Samples samplesOf(std::size_t number) const;
    /// Of every sample that was added, whether or not its cell kept it.
    const std::vector<Extent> &extents() const { return m_extents; }

    /// A column ends at its time, as a rate does.
    Time timeOf(std::size_t column) const
    {
        return std::min(m_firstEnd + m_step * static_cast<std::int64_t>(column), m_range.to);
    }
    std::size_t columnAt(Time time) const;
    TimeRange range() const { return m_range; }

private:
    TimeRange m_range;
    Duration m_step;
    Time m_firstEnd;
    std::size_t m_columnCount;
    std::vector<float> m_cells;
    std::vector<Extent> m_extents;
};

/// What many series look like together: as a band, or as a heat map of each one's distance from the median.
class Crowd
{
public:
    /// Zero is no reading. Otherwise the low bit is set below the median, and larger means further from it.
    using Heat = std::uint8_t;

    /// `zeroCount` more series were zero throughout, and have no rows.
    Crowd(SeriesGrid grid, std::size_t zeroCount);

    const SeriesGrid &grid() const { return m_grid; }
    std::size_t size() const { return m_grid.rowCount() + m_zeroCount; }
    Curve lowest;
    Curve p5;
    Curve median;
    Curve p95;
    Curve highest;

    /// Rows, from the furthest from the median to the nearest.
    const std::vector<std::size_t> &order() const { return m_order; }
    double distanceOf(std::size_t row) const { return m_distances[row]; }

    /// `height` lines of the grid's width. Each is the hottest of the rows, in order, that fall on it.
    std::shared_ptr<const std::vector<Heat>> heatLines(std::size_t height) const;
    /// The row that shows on that line at that time.
    std::size_t hottestRow(std::size_t line, std::size_t height, Time time) const;
    /// Nothing if no row has a reading then.
    std::optional<std::size_t> nearestRow(Time time, double value) const;

private:
    void findQuantiles();
    void findDistances();
    std::pair<std::size_t, std::size_t> ranksOn(std::size_t line, std::size_t height) const;

    SeriesGrid m_grid;
    std::size_t m_zeroCount;
    std::vector<double> m_distances;
    std::vector<std::size_t> m_order;
    std::vector<Heat> m_heat; // rows as in the grid
    mutable std::mutex m_mutex;
    mutable std::shared_ptr<const std::vector<Heat>> m_lines; // for the height last asked for
};

} // namespace fabricscope
