#include "items/rowmodel.h"
#include "tests/support/registry.h"

#include <QAbstractItemModelTester>

using namespace fabricscope;
using namespace fabricscope::test;

class TestRowModel : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void sortsNumbersByValue_data()
    {
        QTest::addColumn<QStringList>("rising");
        QTest::newRow("thousands") << QStringList{"99", "512", "1,024", "2\u202f048"};
        QTest::newRow("decimals and signs") << QStringList{"–", "−12%", "-3%", "1.25%", "+1.5%"};
        QTest::newRow("prefixes") << QStringList{"0 B/s", "900 MB/s", "1.2 GB/s"};
        QTest::newRow("lengths of time") << QStringList{"80 ms", "2 s", "45 min", "1 h 5 min", "1 h 40 min", "2 d 0 h"};
        QTest::newRow("money") << QStringList{"$950", "$1,200"};
    }

    void sortsNumbersByValue()
    {
        QFETCH(QStringList, rising);
        Table table{{{"Figure", true}}};
        for (const QString &text : std::as_const(rising))
            table.rows.push_back({text});
        RowModel model;
        const QAbstractItemModelTester tester(&model);
        model.setTable(table);
        model.sort(0, Qt::DescendingOrder);
        QStringList shown;
        for (int row = 0; row < model.rowCount({}); ++row)
            shown.prepend(model.index(row, 0).data().toString());
        QCOMPARE(shown, rising);
        QCOMPARE(model.sourceRow(model.index(model.rowCount({}) - 1, 0)), 0U);
    }
};

FABRICSCOPE_TEST(TestRowModel);
#include "test_rowmodel.moc"
