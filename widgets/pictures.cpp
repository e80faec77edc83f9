#include "widgets/pictures.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QScreen>
#include <QSvgGenerator>

namespace fabricscope {

QImage asImage(QSize size, const Paint &paint)
{
    QImage image(2 * size, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    QPainter painter(&image);
    paint(painter);
    return image;
}

QByteArray asPng(QSize size, const Paint &paint)
{
    QBuffer buffer;
    asImage(size, paint).save(&buffer, "PNG");
    return buffer.data();
}

QByteArray asSvg(QSize size, const Paint &paint)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    generator.setResolution(qRound(QGuiApplication::primaryScreen()->logicalDotsPerInch()));
    QPainter painter(&generator);
    paint(painter);
    painter.end();
    return buffer.data();
}

} // namespace fabricscope
