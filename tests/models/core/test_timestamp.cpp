#include "core/timestamp.h"
#include "tests/support/registry.h"

using namespace fabricscope;
using namespace fabricscope::test;

class TestTimestamp : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("utc");
        QTest::newRow("winter in the zone") << "2026-12-14T10:00:00" << "2026-12-14T09:00:00Z";
        QTest::newRow("summer in the zone") << "2026-07-01 10:00" << "2026-07-01T08:00:00Z";
        QTest::newRow("own offset") << "2026-12-14T10:00:00-05:30" << "2026-12-14T15:30:00Z";
        QTest::newRow("fraction") << "2026-12-14T10:00:00.25Z" << "2026-12-14T10:00:00.250Z";
        QTest::newRow("Unix seconds") << "1797242400" << "2026-12-14T10:00:00Z";
        for (const char *spelling : {"14.12.2026 13:28", "12/14/2026 1:28 PM", "14/12/2026 13:28:00",
                                     "14-Dec-2026 13:28", "14 December 2026, 12:28 UTC", "Dec 14, 2026 1:28pm",
                                     "Mon, 14 Dec 2026 14:28:00 +0200", "2026.12.14 13:28", "2026-12-14 01:28:00 PM"})
            QTest::newRow(spelling) << spelling << "2026-12-14T12:28:00Z";
        QTest::newRow("midnight by the half day") << "12/14/2026 12:05 AM" << "2026-12-13T23:05:00Z";
        QTest::newRow("as C prints it") << "Mon Dec 14 10:28:00 2026" << "2026-12-14T09:28:00Z";
    }

    void reads()
    {
        QFETCH(QString, text);
        QFETCH(QString, utc);
        QCOMPARE(isoText(TimeReader(findZone("Europe/Berlin").value()).readArgument(text).value()), utc);
    }

    void learnsWhichNumberIsTheDayFromTheDocument()
    {
        const auto readIn = [](std::string_view document) {
            TimeReader reader(QTimeZone::utc());
            reader.setDocument(document);
            const std::optional<Time> time = reader.read("01/02/2026");
            return time ? isoText(*time).left(10) : QString();
        };
        QCOMPARE(readIn("a;01/02/2026\nb;13/02/2026"), "2026-02-01");
        QCOMPARE(readIn("a;01/02/2026\nb;1/13/2026 9:00"), "2026-01-02");
        QCOMPARE(readIn("a;01/02/2026\nb;03/04/2026"), "");
        QCOMPARE(readIn("a;13/02/2026\nb;02/13/2026"), "");
    }

    void countsBackFromNow()
    {
        const Time before = now();
        const Time time = TimeReader(QTimeZone::utc()).readArgument("now-2h").value() + std::chrono::hours(2);
        QVERIFY(TimeRange({before, now()}).contains(time));
    }

    void refusesWhatIsNoTime()
    {
        for (const QString text : {"2026-02-30T10:00:00", "01/02/2026", "14/12/26", "14 Foo 2026",
                                   "2026-12-14T25:00:00", "yesterday", "now-2x"})
            QVERIFY2(!TimeReader(QTimeZone::utc()).readArgument(text), qPrintable(text));
        QVERIFY(!findZone("Mars/Olympus"));
    }
};

FABRICSCOPE_TEST(TestTimestamp);
#include "test_timestamp.moc"
