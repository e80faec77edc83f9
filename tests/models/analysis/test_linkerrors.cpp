#include "analysis/linkerrors.h"
#include "tests/support/registry.h"

using namespace fabricscope;
using namespace fabricscope::test;

class TestLinkErrors : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void findsOnlyLastingRises_data()
    {
        QTest::addColumn<QList<double>>("rates");
        QTest::addColumn<int>("onset");
        using Rates = QList<double>;
        QTest::newRow("step") << Rates{0, 0, 0.07, 0, 0, 9, 12, 10, 11} << 5;
        QTest::newRow("ramp") << Rates{0, 0, 0, 0, 2, 4, 6, 9, 12, 15, 19} << 4;
        QTest::newRow("rises until the counter sticks") << Rates{0, 0, 0, 0, 500, 600, 550, noReading, noReading} << 4;
        QTest::newRow("loud all along") << Rates{9, 12, 10, 11, 9, 14, 10, 13} << -1;
        QTest::newRow("trickle") << Rates{0, 0, 0, 0, 0.03, 0, 0.03, 0, 0.03} << -1;
        QTest::newRow("one burst") << Rates{0, 0, 0, 0, 400, 0, 0, 0, 0} << -1;
        QTest::newRow("too short to tell") << Rates{0, 9, 9} << -1;
    }

    void findsOnlyLastingRises()
    {
        QFETCH(QList<double>, rates);
        QFETCH(int, onset);
        Samples samples;
        for (const double rate : std::as_const(rates))
            samples.add(timeFromMs(std::ssize(samples.times)), rate);
        const std::optional<Rise> rise = findRise(samples);
        QCOMPARE(rise ? msOf(rise->since) : -1, onset);
    }
};

FABRICSCOPE_TEST(TestLinkErrors);
#include "test_linkerrors.moc"
