#include "tests/support/sandbox.h"

using namespace fabricscope::test;

class TestPdf : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aChartIsOnThePageOfItsTitles()
    {
        constexpr int chartCount = 12;
        QByteArray html;
        for (int i = 0; i < chartCount; ++i)
            html += "<table>" + QByteArray("<tr><td>Row</td></tr>").repeated(1 + 3 * i)
                + "</table><h3>Section</h3><p>Caption<br>" + "<svg width='700' height='" + QByteArray::number(250 + i)
                + "'></svg></p>";
        const Sandbox box;
        box.write("in.html", html);
        QCOMPARE(box.run("sh", {"-c", "\"$0\" <in.html >out.pdf", PROGRAM_DIR "/fabricscope-pdf"}).status, 0);
        const QStringList pages = box.run("pdftotext", {"out.pdf", "-"}).out.split('\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.join("").count("Caption"), chartCount);
        for (int page = 0; page < pages.size(); ++page) {
            const QString number = QString::number(page + 1);
            const qsizetype charts
                = box.run("pdfimages", {"-list", "-f", number, "-l", number, "out.pdf"}).out.count(" image ");
            QCOMPARE(pages[page].count("Caption"), charts);
            QCOMPARE(pages[page].count("Section"), charts);
        }
    }

    void aLongReviewLosesNoSection()
    {
        const Sandbox box;
        box.cli("demo");
        box.cli("capacity", {"-o", "review.html"});
        box.cli("capacity", {"-o", "review.pdf"});
        const QString printed = box.run("pdftotext", {"review.pdf", "-"}).out;
        const QStringList sections = QString::fromUtf8(readFile(box.path("review.html"))).split("<h3>").sliced(1);
        QVERIFY(sections.size() > 5);
        for (const QString &section : sections)
            QVERIFY_HAS(printed, section.section('<', 0, 0));
    }
};

FABRICSCOPE_TEST(TestPdf);
#include "test_pdf.moc"
