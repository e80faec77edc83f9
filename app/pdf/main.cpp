// Prints the HTML page on standard input as a PDF on standard output. The other two programs call it.
#include "widgets/richpage.h"

#include <QAbstractTextDocumentLayout>
#include <QFile>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

#include <cmath>

namespace {

/// A chart is one block with its title.
bool isChart(const QTextBlock &block)
{
    return block.text().contains(QChar::LineSeparator) && block.text().endsWith(QChar::ObjectReplacementCharacter);
}

bool isPartedFromItsContent(const QTextBlock &block)
{
    constexpr double leastBelow = 110;
    const QTextDocument &document = *block.document();
    const double height = document.pageSize().height();
    const auto areaOf = [&](const QTextBlock &each) { return document.documentLayout()->blockBoundingRect(each); };
    const double top = areaOf(block).top();
    const double pageEnd = (std::floor(top / height) + 1) * height;
    if (block.blockFormat().headingLevel() == 0)
        return isChart(block) && areaOf(block).bottom() > pageEnd;
    return (isChart(block.next()) ? areaOf(block.next()).bottom() : top + leastBelow) > pageEnd;
}

void keepTitlesWithTheirContent(QTextDocument &document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (isPartedFromItsContent(block)) {
            QTextBlockFormat format = block.blockFormat();
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).setBlockFormat(format);
            // Qt's layout of only what changed loses the text between later tables, so it is all laid out again.
            document.setPageSize(document.pageSize());
            document.pageCount();
        }
    }
}

} // namespace

int main(int argc, char **argv)
{
    constexpr int footerHeight = 34;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QFile input;
    QFile output;
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly))
        return 2;
    QPdfWriter writer(&output);
    writer.setPageSize(QPageSize::A4);
    writer.setPageMargins({18, 16, 18, 12}, QPageLayout::Millimeter);
    writer.setResolution(110);
    const QSizeF body(writer.width(), writer.height() - footerHeight);

    QTextDocument document;
    document.setDocumentMargin(0);
    document.setUseDesignMetrics(true);
    fabricscope::setRichPage(document, QString::fromUtf8(input.readAll()), writer.width() - 2);
    document.setPageSize(body);
    keepTitlesWithTheirContent(document);
    const QString title = document.metaInformation(QTextDocument::DocumentTitle);
    writer.setTitle(title);
    writer.setCreator("Fabricscope");

    QPainter painter(&writer);
    QFont small = document.defaultFont();
    small.setPixelSize(11);
    for (int page = 0; page < document.pageCount(); ++page) {
        if (page > 0)
            writer.newPage();
        painter.save();
        painter.translate(0, -page * body.height());
        document.drawContents(&painter, QRectF({0, page * body.height()}, body));
        painter.restore();
        const QRectF footer(0, body.height(), body.width(), footerHeight);
        painter.setFont(small);
        painter.setPen(QColor(0x5b, 0x64, 0x72));
        painter.drawText(footer, Qt::AlignBottom,
                         painter.fontMetrics().elidedText(title, Qt::ElideRight, writer.width() - 80));
        painter.drawText(footer, Qt::AlignBottom | Qt::AlignRight,
                         QString("%1 / %2").arg(page + 1).arg(document.pageCount()));
    }
    return painter.end() && output.flush() ? 0 : 2;
}
