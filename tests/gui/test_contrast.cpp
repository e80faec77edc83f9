#include "tests/support/registry.h"
#include "widgets/theme.h"

using namespace fabricscope;

namespace {

QStringList pairsBelow(double least, const QList<QColor> &inks, const QList<QColor> &grounds)
{
    QStringList found;
    for (const QColor &ink : inks) {
        for (const QColor &ground : grounds) {
            if (const double contrast = contrastOf(ink, ground); contrast < least)
                found.append(QString("%1 on %2: %3").arg(ink.name(), ground.name()).arg(contrast, 0, 'f', 2));
        }
    }
    return found;
}

} // namespace

class TestContrast : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theMeasureIsWcags()
    {
        QCOMPARE(qRound(contrastOf(Qt::black, Qt::white)), 21);
        QCOMPARE(pairsBelow(4.5, {0x767676, 0x777777}, {Qt::white}), QStringList{"#777777 on #ffffff: 4.48"});
    }

    void meetsLevelAa_data()
    {
        QTest::addColumn<bool>("isDark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void meetsLevelAa()
    {
        QFETCH(bool, isDark);
        applyTheme(isDark ? Shade::Dark : Shade::Light);
        const Theme &colours = theme();
        const QStringList found
            = pairsBelow(4.5, {colours.text, colours.quiet, colours.accent, colours.warning, colours.alarm},
                         {colours.window, colours.surface, colours.hover, colours.tint})
            + pairsBelow(4.5, {colours.series[2], colours.series[3]}, {colours.surface}) // notes and the pinned moment
            + pairsBelow(3, {colours.series.begin(), colours.series.end()}, {colours.surface}); // lines need less
        QVERIFY2(found.isEmpty(), qPrintable(found.join('\n')));
        for (int grey = 0; grey < 256; grey += 5) {
            const QColor fill(grey, grey, grey);
            QCOMPARE(pairsBelow(4.5, {readableOn(fill)}, {fill}), QStringList());
        }
    }
};

FABRICSCOPE_TEST(TestContrast);
#include "test_contrast.moc"
