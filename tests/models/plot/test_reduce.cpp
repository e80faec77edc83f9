#include "plot/painting.h"
#include "plot/timeticks.h"
#include "tests/support/registry.h"

#include <QPainter>
#include <cmath>
#include <rapidcheck.h>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

using Steps = std::vector<std::pair<std::uint8_t, std::int16_t>>;

/// Uneven times, with some gaps.
Samples samplesOf(const Steps &steps, int repeats = 1)
{
    Samples samples;
    Time time = timeFromMs(1000);
    for (int repeat = 0; repeat < repeats; ++repeat) {
        for (const auto &[wait, value] : steps)
            samples.add(time += Duration(1 + wait), value % 11 == 0 ? noReading : value + repeat);
    }
    return samples;
}

Extent bruteForce(const Samples &samples, TimeRange range)
{
    Extent extent;
    for (std::size_t i = 0; i < samples.size(); ++i)
        extent.add(range.contains(samples.times[i]) ? samples.values[i] : noReading);
    return extent;
}

/// `rows` series at 50, of which one has a single sample at 90.
Lane crowdWithSpike(std::size_t rows, int length)
{
    Samples flat;
    for (int i = 1; i <= length; ++i)
        flat.add(timeFromMs(1000LL * i), 50);
    SeriesGrid grid({flat.times.front(), flat.times.back()}, flat, rows);
    for (std::size_t row = 0; row < rows; ++row) {
        flat.values[static_cast<std::size_t>(length) / 3] = row == 7 ? 90 : 50;
        grid.addRow(flat);
    }
    return {.crowd = std::make_shared<const Crowd>(std::move(grid), 0)};
}

} // namespace

class TestReduce : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachColumnKeepsItsTrueExtremes()
    {
        QVERIFY(rc::check([](const Steps &steps, std::uint8_t repeats, std::uint16_t from, std::uint16_t length,
                             std::uint8_t columns) {
            const Samples samples = samplesOf(steps, 1 + repeats % 20);
            const TimeRange view{timeFromMs(from), timeFromMs(from + 300 + 4 * length)};
            const int count = 1 + columns % 40;
            const std::vector<Extent> reduced = Curve(samples).reduce(view, count);
            for (int column = 0; column < count; ++column) {
                const TimeRange part{view.from + view.length() * column / count,
                                     view.from + view.length() * (column + 1) / count
                                         - Duration(column + 1 < count ? 1 : 0)};
                // It holds all of its own samples, and no more than the line to the samples on either side adds.
                Extent own = bruteForce(samples, part);
                own.add(reduced[column]);
                RC_ASSERT(own == reduced[column]);
                const Extent around = bruteForce(samples, {part.from - Duration(256), part.to + Duration(257)});
                RC_ASSERT(own.isEmpty() || (own.low >= around.low && own.high <= around.high));
            }
        }));
    }

    void aCrowdKeepsTheTrueExtremesOfAllItsSeries()
    {
        QVERIFY(rc::check([](const std::vector<Steps> &recipes) {
            RC_PRE(!recipes.empty());
            const TimeRange range{timeFromMs(1000), timeFromMs(30'000)};
            SeriesGrid grid(range, samplesOf(recipes.front()), recipes.size());
            Extent expected;
            for (const Steps &steps : recipes) {
                grid.addRow(samplesOf(steps));
                expected.add(bruteForce(samplesOf(steps), range));
            }
            const Lane lane{.crowd = std::make_shared<const Crowd>(std::move(grid), 0)};
            RC_ASSERT(lane.extentIn(range) == expected);
        }));
    }

    void aBandIsTheQuantilesAndNamesWhatStandsOut()
    {
        const TimeRange range{timeFromMs(1000), timeFromMs(2000)};
        SeriesGrid grid(range, {{range.from, range.to}, {0, 0}}, 101);
        for (int row = 0; row <= 100; ++row)
            grid.addRow({{range.from, range.to}, {100.0 - row, row == 40 ? 5000.0 : 1}});
        const Crowd crowd(std::move(grid), 0);
        QCOMPARE((std::array{crowd.p5.readingAt(range.from), crowd.median.readingAt(range.from),
                             crowd.p95.readingAt(range.from)}),
                 (std::array{5.0, 50.0, 95.0}));
        QCOMPARE(outliersOf(crowd, 4), std::vector<std::size_t>{40});
        QCOMPARE(crowd.nearestRow(range.from, 30.2), 70U);
        QCOMPARE(statisticsOf(crowd, {range.from, range.from}).mean, 50.0);
    }

    void aOneSampleSpikeShowsAtEveryZoom()
    {
        const Lane lane = crowdWithSpike(600, 30'000);
        const Time spike = timeFromMs(10'001'000);
        for (const LaneStyle style : {LaneStyle::Band, LaneStyle::Heat}) {
            for (TimeRange view = lane.crowd->grid().range(); view.length() > std::chrono::seconds(30);
                 view = zoomed(view, spike, 0.37)) {
                QImage image(300, 100, QImage::Format_RGB32);
                image.fill(Qt::white);
                QPainter painter(&image);
                const PlotArea area{image.rect(), view, {0, 100}};
                paintLane(painter, area, lane, style, {Qt::white, Qt::black, Qt::red, Qt::red, Qt::blue});
                // In the band it rises far above the rest; in the heat map it is hot, on the first line.
                const int y = style == LaneStyle::Band ? 15 : 0;
                int darkest = 255;
                for (int x = 0; x < image.width(); ++x)
                    darkest = std::min(darkest, qGreen(image.pixel(x, y)));
                QVERIFY2(darkest < 200, qPrintable(durationText(view.length())));
            }
        }
    }

    void ticksFallOnTheZonesRoundTimes()
    {
        const Time ten = timeFromMs(1'797'242'400'000);
        QStringList labels;
        for (const TimeTick &tick : timeTicks({ten, ten + std::chrono::hours(3)}, findZone("Asia/Kolkata").value(), 4))
            labels.append(tick.label);
        QCOMPARE(labels, QStringList({"16:00", "17:00", "18:00"}));
    }
};

FABRICSCOPE_TEST(TestReduce);
#include "test_reduce.moc"
