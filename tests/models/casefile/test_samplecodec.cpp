#include "casefile/samplecodec.h"
#include "tests/support/registry.h"

#include <bit>
#include <rapidcheck.h>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

/// Values of the kinds that the codec treats differently, and any bit pattern at all.
Samples samplesFrom(std::uint8_t kind, const std::vector<std::pair<std::uint16_t, std::int64_t>> &steps)
{
    Samples samples{{timeFromMs(1'797'242'400'000)}, {7}};
    for (const auto &[wait, number] : steps) {
        const auto small = static_cast<double>(number % 100'000);
        const std::array values{
            std::bit_cast<double>(number), small / 1000, samples.values.back() + std::abs(small), 7.0, -0.0 * small,
            static_cast<double>(number)};
        samples.add(samples.times.back() + Duration(1 + wait), values.at(kind % values.size()));
    }
    return samples;
}

bool hasSameBits(const Samples &a, const Samples &b)
{
    const auto bits = [](double value) { return std::bit_cast<std::uint64_t>(value); };
    return a.times == b.times && std::ranges::equal(a.values, b.values, {}, bits, bits);
}

} // namespace

class TestSampleCodec : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void givesEveryBitBack()
    {
        QVERIFY(
            rc::check([](const std::vector<std::pair<std::uint8_t, std::vector<std::pair<std::uint16_t, std::int64_t>>>>
                             &recipes) {
                std::vector<Samples> series;
                series.reserve(recipes.size());
                for (const auto &[kind, steps] : recipes)
                    series.push_back(samplesFrom(kind, steps));
                const BlockDecoder decoder(encodeBlock(series));
                for (std::size_t i = 0; i < series.size(); ++i) {
                    RC_ASSERT(hasSameBits(decoder.series(i), series[i]));
                    const bool isFlat = series[i].size() > 1
                        && std::ranges::count(series[i].values, 7.0) == std::ssize(series[i].values);
                    RC_ASSERT(decoder.endsIfFlat(i).has_value() == isFlat);
                }
            }));
    }

    void reportsDamageRatherThanCrashing()
    {
        const std::string block = encodeBlock(std::array{samplesFrom(1, {{1, 2}, {3, 4}, {5, 6}})});
        for (std::size_t size = 0; size < block.size(); ++size)
            QCOMPARE(attempt([&] { return BlockDecoder(block.substr(0, size)).series(0); }).error().kind,
                     Error::Kind::Storage);
    }
};

FABRICSCOPE_TEST(TestSampleCodec);
#include "test_samplecodec.moc"
