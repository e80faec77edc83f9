#include "analysis/diagnosis/slowdown.h"
#include "tests/support/sandbox.h"

#include <random>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

using namespace std::chrono_literals;

/// Two hours at 30 s, with 1.5% noise, and a checkpoint of a minute every twenty.
std::optional<Slowdown> find(const std::function<double(int)> &speedAt, unsigned seed = 1)
{
    std::mt19937 random(seed);
    std::normal_distribution<double> noise(1, 0.015);
    Samples speeds;
    for (int i = 0; i < 240; ++i)
        speeds.add(Time(30s * i), speedAt(i) * noise(random) * (i % 40 >= 30 && i % 40 < 32 ? 0.3 : 1));
    return findSlowdown(speeds);
}

int onsetOf(const std::optional<Slowdown> &slowdown)
{
    return slowdown.value().onset ? static_cast<int>(slowdown.value().onset.value().time_since_epoch() / 30s) : -1;
}

} // namespace

class TestSlowdown : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aStepIsFoundWithinThreeSamples()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            const int onset = 20 + static_cast<int>(seed);
            const double level = 0.5 + 0.002 * seed;
            const auto found = find([&](int i) { return i < onset ? 1 : level; }, seed);
            QVERIFY2(std::abs(onsetOf(found) - onset) <= 3, qPrintable(QString::number(seed)));
            QVERIFY(std::abs(found.value().slowed - level) < 0.02);
        }
    }

    void noiseAndCheckpointsAreNoSlowdown()
    {
        for (unsigned seed = 0; seed < 200; ++seed)
            QCOMPARE(onsetOf(find([](int) { return 1; }, seed)), -1);
    }

    void startUpLongCheckpointsAndMissedScrapesAreNoSlowdown()
    {
        QCOMPARE(onsetOf(find([](int i) { return i < 25 ? 0.05 : 1; })), -1);
        QCOMPARE(onsetOf(find([](int i) { return i % 80 >= 60 && i % 80 < 76 ? 0.2 : 1; })), -1);
        QCOMPARE(onsetOf(find([](int i) { return i > 100 && i < 130 ? noReading : 1; })), -1);
    }

    void aFaultThatComesAndGoesBeginsWithItsFirstSpell()
    {
        for (const int spell : {4, 9, 20}) {
            const auto found = find([spell](int i) { return i >= 125 && (i - 125) / spell % 2 == 0 ? 0.8 : 1; });
            QVERIFY2(std::abs(onsetOf(found) - 125) <= 3, qPrintable(QString::number(spell)));
            QVERIFY(found.value().comesAndGoes);
        }
    }

    void aGradualFallBeginsAtItsTop()
    {
        QVERIFY(std::abs(onsetOf(find([](int i) { return 1 - 0.04 * std::clamp(i - 89, 0, 8); })) - 90) <= 2);
    }

    void timeLostIsCountedInTheRange()
    {
        const auto found = find([](int i) { return i < 120 ? 1 : 0.5; });
        QVERIFY(std::chrono::abs(found.value().timeLost({Time(90min), Time(120min)}) - 14min)
                < 15s); // two minutes are checkpoints
    }

    void aFewReadingsTellNothing()
    {
        QVERIFY(!find([](int i) { return i < 9 ? 1 : noReading; }));
    }
};

FABRICSCOPE_TEST(TestSlowdown);
#include "test_slowdown.moc"
