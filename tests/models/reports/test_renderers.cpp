#include "reports/csv.h"
#include "reports/html.h"
#include "reports/page.h"
#include "reports/plaintext.h"
#include "tests/support/registry.h"

using namespace fabricscope;
using namespace fabricscope::test;

class TestRenderers : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void alignsTables()
    {
        QCOMPARE(toPlainText({Table{{{"Job"}, {"GPUs", true}},
                                    {{QString("770109"), QString("8")}, {QString("7"), QString("16,384")}}}}),
                 "JOB       GPUS\n770109       8\n7       16,384\n");
    }

    void evidenceCannotSteerATerminal()
    {
        QCOMPARE(toPlainText({Paragraph{"a\033[2Jb\nc"}}), "a\ufffd[2Jb\ufffdc\n");
        QCOMPARE(toPlainText({Table{{{"n\033[2J"}}}}), "N\ufffd[2J\n");
    }

    void noPartOfACsvFieldIsAFormula() { QCOMPARE(csvField("=a;=1+1;b"), "\"'=a;'=1+1;b\""); }

    void aPageShowsOnlyALogoThatItHolds()
    {
        QVERIFY(toHtmlPage({.logo = "data:image/png;base64,AA=="}).contains("<img"));
        QVERIFY(!toHtmlPage({.logo = "private.png"}).contains("private.png"));
    }

    void evidenceStaysTextInHtml()
    {
        const QString name = "<b>\"x\"&%1/y";
        Facts facts;
        facts.add("Node", Text(name, Text::Refers::Component));
        const QString html = toHtml({Heading{name}, facts});
        QVERIFY(!html.contains("<b>"));
        QCOMPARE(targetOf(QUrl(html.section("href=\"", 1).section('"', 0, 0))).content, name);
    }
};

FABRICSCOPE_TEST(TestRenderers);
#include "test_renderers.moc"
