#pragma once

#include "casefile/blockcache.h"
#include "casefile/revision.h"
#include "core/ids.h"

#include <deque>
#include <span>

namespace fabricscope {

using SeriesId = Id<struct SeriesTag>;
using MetricId = Id<struct MetricTag>;
using LabelSetId = Id<struct LabelSetTag>;

/// Most error counters never move, and a search for those that do need not unpack the rest.
enum class Flats { InFull, AsTwoEnds };

/// Every series of a revision, each once however many batches hold parts of it.
class SampleStore
{
public:
    struct Series
    {
        MetricId metric;
        LabelSetId labels;
    };

    /// As many as are worth asking read() for at once, where there is no need to hold them all.
    static constexpr std::size_t seriesPerRead = 1024;

    explicit SampleStore(const Revision &revision);

    const IdVector<SeriesId, Series> &series() const { return m_series; }
    const IdVector<MetricId, std::string> &metrics() const { return m_metrics; }
    std::vector<SeriesId> seriesNamed(std::string_view metric) const;
    /// Packed as in SeriesKey::labels.
    const IdVector<LabelSetId, std::string_view> &labelSets() const { return m_labelSets; }
    /// Of the dated samples.
    std::optional<TimeRange> span() const { return m_span; }
    std::optional<TimeRange> rollupSpan() const { return m_rollupSpan; }

    /// In the order asked for. Each time appears once; undated samples only in a series that has no others.
    std::vector<Samples> read(std::span<const SeriesId> ids, TimeRange range, Flats flats = Flats::InFull) const;
    std::int64_t countSamples() const;
    std::vector<const Batch *> sourcesOf(SeriesId id) const;

private:
    using PieceId = Id<struct PieceTag>;

    /// One series in one block. A series' pieces form a list.
    struct Piece
    {
        std::uint32_t block = 0;
        std::uint32_t position = 0;
        std::uint32_t count = 0;
        PieceId next;
    };

    std::unordered_map<const Batch *, std::vector<LabelSetId>> loadLabelSets();
    bool hasOverlappingPieces(SeriesId id) const;

    const Revision &m_revision;
    std::vector<BlockInfo> m_blocks; // raw before stepped
    mutable BlockCache m_cache;
    std::deque<std::string> m_labelText;
    IdVector<LabelSetId, std::string_view> m_labelSets;
    IdVector<MetricId, std::string> m_metrics;
    IdVector<SeriesId, Series> m_series;
    IdVector<SeriesId, PieceId> m_firstPiece;
    IdVector<PieceId, Piece> m_pieces;
    std::optional<TimeRange> m_span;
    std::optional<TimeRange> m_rollupSpan;
};

} // namespace fabricscope
