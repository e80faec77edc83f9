#pragma once

#include <QImage>

#include <functional>

class QPainter;

// Whatever a function paints, as the bytes of a picture.
namespace fabricscope {

using Paint = std::function<void(QPainter &)>;

/// With twice as many pixels each way as `size`, to stay sharp on a slide.
QImage asImage(QSize size, const Paint &paint);
QByteArray asPng(QSize size, const Paint &paint);
QByteArray asSvg(QSize size, const Paint &paint);

} // namespace fabricscope
