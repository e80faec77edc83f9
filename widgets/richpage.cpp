#include "widgets/richpage.h"

#include <QImage>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTextDocument>
#include <QUrl>

namespace fabricscope {

void setRichPage(QTextDocument &document, const QString &html, int width)
{
    constexpr int sharpness = 3; // enough for print
    static const QRegularExpression drawing("<svg .*?</svg>");
    static const QRegularExpression forBrowsers("(?m)^(?=[^<]*</style>)@media .*");
    QString text = QString(html).remove(forBrowsers);
    QList<QImage> pictures;
    for (const QRegularExpressionMatch &match : drawing.globalMatch(html)) {
        QSvgRenderer renderer(match.captured().toUtf8());
        const QSize size = renderer.defaultSize().scaled(width, width, Qt::KeepAspectRatio);
        text.replace(match.captured(),
                     QString(R"(<img src="chart:%1" width="%2" height="%3">)")
                         .arg(pictures.size())
                         .arg(size.width())
                         .arg(size.height()));
        QImage &picture = pictures.emplace_back(size * sharpness, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        renderer.render(&painter);
    }
    document.setHtml(text);
    for (qsizetype i = 0; i < pictures.size(); ++i)
        document.addResource(QTextDocument::ImageResource, QUrl(QString("chart:%1").arg(i)), pictures[i]);
}

} // namespace fabricscope
