#include "plot/svg.h"

#include <array>
#include <cmath>

namespace fabricscope::svg {

namespace {

QString escaped(QString content)
{
    std::ranges::replace_if(content, [](QChar c) { return c.unicode() < ' '; }, QChar(' ')); // XML has no room for them
    return content.toHtmlEscaped();
}

} // namespace

QString number(double value)
{
    return QString::number(value, 'f', 1);
}

QString text(QPointF baseline, const char *anchor, const QString &colour, const QString &content)
{
    return QString(R"(<text x="%1" y="%2" text-anchor="%3" fill="%4">%5</text>)")
        .arg(number(baseline.x()), number(baseline.y()), anchor, colour, escaped(content));
}

QString rectangle(const QRectF &area, const QString &colour)
{
    return QString(R"(<rect x="%1" y="%2" width="%3" height="%4" fill="%5"/>)")
        .arg(number(area.x()), number(area.y()), number(area.width()), number(area.height()), colour);
}

QString line(QPointF from, QPointF to, const QString &colour, bool isDashed)
{
    return QString(R"(<path d="M%1 %2L%3 %4" stroke="%5"%6/>)")
        .arg(number(from.x()), number(from.y()), number(to.x()), number(to.y()), colour,
             isDashed ? R"( stroke-width="1.4" stroke-dasharray="4 3")" : "");
}

QString picture(QSizeF size, const QString &fontFamily, double fontSize, const QString &title, const QString &body)
{
    return QString(
               R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1 %2" role="img" font-family="%3" font-size="%4"><title>%5</title>%6</svg>)")
        .arg(number(size.width()), number(size.height()), escaped(fontFamily), number(fontSize), escaped(title), body);
}

double ceilingAbove(double highest)
{
    if (!(highest > 0))
        return 1;
    const double power = std::pow(10, std::floor(std::log10(highest / 4)));
    const std::array steps{1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 7.5, 10.0, 20.0};
    return 4 * power * *std::ranges::lower_bound(steps, highest / 4 / power);
}

} // namespace fabricscope::svg
