#include "core/hostlist.h"
#include "tests/support/registry.h"

#include <rapidcheck.h>

using namespace fabricscope;
using namespace fabricscope::test;

class TestHostList : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void expands_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("hosts");
        QTest::newRow("plain name") << "gpu7" << "gpu7";
        QTest::newRow("keeps padding") << "n[09-10]" << "n09 n10";
        QTest::newRow("grows past its padding") << "n[9-10]" << "n9 n10";
        QTest::newRow("several brackets") << "r[0-1]_n[08-09],login" << "r0_n08 r0_n09 r1_n08 r1_n09 login";
        QTest::newRow("suffix") << "a[1,3]-ib" << "a1-ib a3-ib";
        QTest::newRow("nothing") << "" << "";
    }

    void expands()
    {
        QFETCH(QString, text);
        QFETCH(QString, hosts);
        QCOMPARE(expandHostList(text).value().join(' '), hosts);
    }

    void refusesBrokenAndHugeLists()
    {
        for (const QString text : {"n[1-", "n[3-1]", "n[a-b]", "n[1-999999999]", "a[1-9999]b[1-9999]"})
            QVERIFY2(!expandHostList(text), qPrintable(text));
    }

    void foldingThenExpandingGivesTheSameNames()
    {
        QVERIFY(rc::check([](const std::vector<std::tuple<bool, std::uint8_t, bool>> &parts) {
            QStringList names;
            for (const auto &[isGpu, number, isPadded] : parts)
                names.append((isGpu ? "gpu-" : "r2n")
                             + QString::number(number % 14).rightJustified(isPadded ? 2 : 1, '0'));
            RC_ASSERT(expandHostList(foldHostList(names)).value() == names);
        }));
    }
};

FABRICSCOPE_TEST(TestHostList);
#include "test_hostlist.moc"
