#pragma once

#include "casefile/revision.h"
#include "core/text.h"

#include <map>

struct XXH3_state_s;

namespace SQLite {
class Database;
}

namespace fabricscope {

/// What an import has done so far, all of which takes effect together.
struct PendingChanges
{
    std::vector<BatchId> added;
    std::vector<BatchId> replaced;
    std::vector<BatchId> retired;
    bool keepsOnlyChanges = false;
};

/// Writes one hidden batch, in short transactions.
class BatchWriter : public BatchSink
{
public:
    BatchWriter(Database &database, const EvidenceSink &sink, PendingChanges &changes);
    ~BatchWriter() override;
    BatchWriter(const BatchWriter &) = delete;
    BatchWriter &operator=(const BatchWriter &) = delete;

    void addRecords(const Records &records) override;
    void addTable(const ForwardingTable &table) override;
    void addSeries(const SeriesKey &key, Samples samples) override;
    void addSkipped(const SkippedRecord &record) override;
    void addOriginal(std::string_view maskedText) override;
    bool finish(const BatchInfo &info) override;

private:
    struct OpenBlock
    {
        std::vector<std::uint64_t> labelSets;
        std::vector<Samples> series;
        std::size_t sampleCount = 0;
    };

    struct SealedBlock
    {
        std::string metric;
        TimeRange span;
        std::string members;
        std::string data;
    };

    std::uint64_t numberOf(const std::string &labels);
    void addPiece(const SeriesKey &key, Samples samples);
    void seal(const std::string &metric, OpenBlock &block);
    void sealAll();
    void queued(std::string_view content);
    void flush();
    QString identity(const BatchInfo &info);
    bool isUnchanged(SQLite::Database &sql, const BatchInfo &info) const;

    Database &m_database;
    const EvidenceSink &m_sink;
    PendingChanges &m_changes;
    std::size_t m_meaning = 0; // a digest of its records, which dates and uptimes in the text do not change
    bool m_mayRepeat = false;
    BatchId m_id = BatchId::None;
    std::shared_ptr<XXH3_state_s> m_hash;
    std::optional<Time> m_lastRecord;
    std::optional<Time> m_lastSample;
    std::optional<Time> m_first;

    TextMap<std::uint64_t> m_labelNumbers;
    std::string m_labelSets;
    std::map<std::pair<std::string, bool>, OpenBlock> m_openBlocks; // by metric, with undated samples apart
    std::size_t m_openSamples = 0;

    std::vector<SealedBlock> m_blocks;
    std::vector<PackedTable> m_tables;
    std::vector<SkippedRecord> m_skipped;
    std::string m_original;
    std::size_t m_queuedBytes = 0;
};

} // namespace fabricscope
