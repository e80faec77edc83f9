#include "widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

#include <cmath>

namespace fabricscope {

namespace {

QByteArray resource(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

const Theme &themeOf(Shade shade)
{
    static const Theme light{0xf3f4f6,
                             0xffffff,
                             0xd9dde3,
                             0xeceef2,
                             0xe6e9ee,
                             0x1b2129,
                             0x5d6673,
                             0xa3adba,
                             0x1f5fd0,
                             0xe3edfd,
                             0x925c00,
                             0xc62f2f,
                             {0x1f5fd0, 0xc77400, 0x00846a, 0x9750c9}};
    static const Theme dark{0x16191e,
                            0x1f232a,
                            0x353b45,
                            0x2a2f38,
                            0x2d323b,
                            0xe4e7ec,
                            0x9aa4b2,
                            0x5c6776,
                            0x74a7ff,
                            0x24354f,
                            0xe8b04a,
                            0xff7b72,
                            {0x74a7ff, 0xf0a73e, 0x3cc9a5, 0xc893f0}};
    return shade == Shade::Dark ? dark : light;
}

double luminanceOf(const QColor &colour)
{
    const auto linear
        = [](double part) { return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4); };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

class IconEngine : public QIconEngine
{
public:
    IconEngine(QByteArray svg, Tone tone)
        : m_svg(std::move(svg))
        , m_tone(tone)
    {
    }

    QIconEngine *clone() const override { return new IconEngine(m_svg, m_tone); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor colour = mode == QIcon::Disabled ? theme().line
            : state == QIcon::On                      ? theme().accent
                                                      : theme().colourOf(m_tone);
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QByteArray m_svg;
    Tone m_tone;
};

} // namespace

const QColor &Theme::colourOf(Tone tone) const
{
    return tone == Tone::Alarm ? alarm : tone == Tone::Warning ? warning : tone == Tone::Quiet ? quiet : text;
}

Shade currentShade()
{
    return QApplication::palette().window().color().lightnessF() < 0.5F ? Shade::Dark : Shade::Light;
}

const Theme &theme()
{
    return themeOf(currentShade());
}

void applyTheme(Shade shade, TypeSize size)
{
    const Theme &colours = themeOf(shade);
    QApplication::setStyle("Fusion");
    static const double usualSize = std::max(QApplication::font().pointSizeF(), 9.5);
    QFont font = QFontDatabase::hasFamily("Inter") ? QFont("Inter") : QApplication::font();
    font.setPointSizeF(usualSize * (size == TypeSize::Large ? 1.4 : 1));
    QApplication::setFont(font);
    QPalette palette(colours.surface, colours.window);
    for (const auto &[role, colour] : {std::pair{QPalette::Base, colours.surface},
                                       {QPalette::AlternateBase, colours.window},
                                       {QPalette::Text, colours.text},
                                       {QPalette::WindowText, colours.text},
                                       {QPalette::ButtonText, colours.text},
                                       {QPalette::PlaceholderText, colours.quiet},
                                       {QPalette::Highlight, colours.accent},
                                       {QPalette::HighlightedText, colours.surface},
                                       {QPalette::Link, colours.accent}})
        palette.setColor(role, colour);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, colours.line);
    QApplication::setPalette(palette);

    QString sheet = QString::fromUtf8(resource(":/window.qss"));
    for (const auto &[name, colour] : {std::pair{"@window", colours.window},
                                       {"@surface", colours.surface},
                                       {"@border", colours.border},
                                       {"@hover", colours.hover},
                                       {"@text", colours.text},
                                       {"@quiet", colours.quiet},
                                       {"@line", colours.line},
                                       {"@accent", colours.accent},
                                       {"@tint", colours.tint},
                                       {"@warning", colours.warning},
                                       {"@alarm", colours.alarm}})
        sheet.replace(name, colour.name());
    qApp->setStyleSheet(sheet);
}

double contrastOf(const QColor &one, const QColor &other)
{
    const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor readableOn(const QColor &fill)
{
    for (const QColor &ink : {theme().text, theme().surface, QColor(Qt::white)}) {
        if (contrastOf(ink, fill) >= leastContrast)
            return ink;
    }
    return Qt::black;
}

QIcon icon(const QString &name, Tone tone)
{
    return QIcon(new IconEngine(resource(":/icons/" + name + ".svg"), tone));
}

QFont scaledFont(double factor, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QString asTip(const QString &text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace fabricscope
