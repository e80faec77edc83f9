#include "casefile/caseupdate.h"
#include "casefile/compactor.h"
#include "casefile/samplestore.h"
#include "casefile/userdata.h"
#include "tests/support/sandbox.h"

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

/// Each pull repeats the last sample of the one before.
void addPull(const QString &path, int number, Compactor &compactor)
{
    CaseUpdate update(path);
    const auto batch = update.beginBatch();
    for (const char *host : {"a", "b"}) {
        std::vector<Label> labels{{metricLabel, "node_load1"}, {"instance", host}};
        Samples samples;
        for (int second = 10 * number; second <= 10 * number + 10; ++second)
            samples.add(timeFromMs(1'000'000 + 1000LL * second), second + 0.5);
        batch->addSeries(SeriesKey::from(labels), samples);
    }
    batch->finish({.source = "http://store", .received = now()});
    compactor.take(update, update.commit(), {});
}

Samples firstSeriesOf(const Revision &revision)
{
    return SampleStore(revision).read(std::array{SeriesId(0)}, TimeRange::always()).front();
}

} // namespace

class TestCompactor : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void manyPullsEndInFewBatchesWithEverySample()
    {
        const Sandbox box;
        Compactor compactor;
        for (int pull = 0; pull < 3; ++pull)
            addPull(box.casePath(), pull, compactor);
        const auto early = openRevision(box.casePath());
        writeClockOffset(box.casePath(), early->batches().front().clockName(), Duration(7));
        for (int pull = 3; pull < 21; ++pull)
            addPull(box.casePath(), pull, compactor);
        const auto late = openRevision(box.casePath());
        QCOMPARE(late->batches().size(), 3); // of 16, 4 and 1
        const Samples samples = firstSeriesOf(*late);
        QCOMPARE(samples.size(), 211);
        for (std::size_t i = 0; i < samples.size(); ++i) {
            QCOMPARE(samples.values[i], static_cast<double>(i) + 0.5);
            QCOMPARE(msOf(samples.times[i]), 1'000'007 + 1000 * static_cast<std::int64_t>(i));
        }
        QCOMPARE(firstSeriesOf(*early).size(), 31);
    }
};

FABRICSCOPE_TEST(TestCompactor);
#include "test_compactor.moc"
