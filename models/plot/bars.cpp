#include "plot/bars.h"

#include "plot/svg.h"

#include <array>
#include <numeric>

namespace fabricscope {

namespace {

QString colourOf(Hue hue)
{
    constexpr std::array colours{"#2f9e6e", "#e3b23c", "#d64545", "#9467d0", "#3b78dd", "#1aa3b0",
                                 "#e07ba6", "#a57a55", "#66717f", "#ea8a33", "#8fbbe8", "#c2c7cf"};
    return colours.at(static_cast<std::size_t>(hue));
}

class Artist
{
public:
    Artist(const Bars &chart, const BarStyle &style)
        : m_chart(chart)
        , m_style(style)
        , m_em(style.fontSize)
        , m_highest(chart.line ? chart.line->value : 0)
    {
        for (const Bars::Bar &bar : chart.bars)
            m_highest = std::max(m_highest, bar.total());
        m_drawing.size = style.size;
    }

    BarDrawing draw(const QString &heading = {})
    {
        m_top = m_em * (heading.isEmpty() ? 0.6 : 3);
        if (!heading.isEmpty())
            m_body += R"(<g font-weight="bold" font-size=")" + svg::number(1.3 * m_em) + "\">"
                + svg::text({m_em, 2 * m_em}, "start", m_style.text, heading) + "</g>";
        if (m_chart.hasLegend && m_chart.series.size() > 1)
            drawLegend();
        m_chart.isUpright ? drawUpright() : drawLying();
        m_drawing.svg = svg::picture(m_drawing.size, m_style.fontFamily, m_em, m_chart.title, m_body);
        return std::move(m_drawing);
    }

private:
    /// An estimate, as there is no font to ask.
    double widthOf(const QString &text) const { return 0.56 * m_em * static_cast<double>(text.size()); }

    QString fitted(const QString &text, double room) const
    {
        return widthOf(text) <= room + 1 ? text : text.left(static_cast<qsizetype>(room / widthOf("x")) - 1) + u'…';
    }

    double widest(QString Bars::Bar::*field) const
    {
        double width = 0;
        for (const Bars::Bar &bar : m_chart.bars)
            width = std::max(width, widthOf(bar.*field));
        return width;
    }

    void drawLegend()
    {
        double x = m_em;
        for (std::size_t i = 0; i < m_chart.series.size(); ++i) {
            const auto &[name, hue] = m_chart.series[i];
            if (std::ranges::none_of(m_chart.bars, [i](const Bars::Bar &bar) { return bar.values[i] > 0; }))
                continue;
            if (x > m_em && x + widthOf(name) + 1.2 * m_em > m_style.size.width())
                std::tie(x, m_top) = std::pair(m_em, m_top + 1.4 * m_em);
            m_body += svg::rectangle({x, m_top + 0.15 * m_em, 0.8 * m_em, 0.8 * m_em}, colourOf(hue))
                + svg::text({x + 1.15 * m_em, m_top + 0.9 * m_em}, "start", m_style.quiet, name);
            x += widthOf(name) + 2 * m_em;
        }
        m_top += 1.8 * m_em;
    }

    /// `placeOf` gives the area between two values.
    template <class PlaceOf>
    void stack(const Bars::Bar &bar, const PlaceOf &placeOf)
    {
        std::vector<QRectF> &parts = m_drawing.parts.emplace_back();
        double below = 0;
        for (std::size_t i = 0; i < bar.values.size(); below += bar.values[i++]) {
            parts.push_back(placeOf(below, below + bar.values[i]));
            if (parts.back().width() >= 0.05 && parts.back().height() >= 0.05)
                m_body += svg::rectangle(parts.back(), colourOf(m_chart.series[i].hue));
        }
    }

    void drawLying()
    {
        const double width = m_style.size.width();
        const double labels = std::min(widest(&Bars::Bar::label), 0.42 * width);
        const double figures = std::min(widest(&Bars::Bar::figure), 0.38 * width);
        const double left = labels + 1.6 * m_em;
        const double scale = m_highest > 0 ? (width - left - figures - 2.6 * m_em) / m_highest : 0;
        const auto count = static_cast<double>(std::max<std::size_t>(1, m_chart.bars.size()));
        m_top += m_chart.line ? 1.3 * m_em : 0;
        const double pitch = std::clamp((m_style.size.height() - m_top - m_em / 2) / count, 1.45 * m_em, 4 * m_em);
        double y = m_top;
        for (const Bars::Bar &bar : m_chart.bars) {
            const double baseline = y + pitch / 2 + 0.35 * m_em;
            m_drawing.bars.emplace_back(0, y, width, pitch);
            m_body += svg::text({left - 0.6 * m_em, baseline}, "end", m_style.text, fitted(bar.label, labels))
                + svg::text({width - m_em, baseline}, "end", m_style.text, fitted(bar.figure, figures));
            stack(bar, [&](double from, double to) {
                return QRectF(left + scale * from, y + 0.16 * pitch, scale * (to - from), 0.68 * pitch);
            });
            y += pitch;
        }
        m_body += svg::line({left, m_top}, {left, y}, m_style.grid);
        if (const double x = m_chart.line ? left + scale * m_chart.line->value : 0; m_chart.line)
            m_body += svg::line({x, m_top - 0.2 * m_em}, {x, y}, m_style.text, true)
                + svg::text({std::min(x, width - widthOf(m_chart.line->label) / 2), m_top - 0.5 * m_em}, "middle",
                            m_style.text, m_chart.line->label);
        m_drawing.size.setHeight(std::max(m_style.size.height(), y + m_em / 2));
    }

    void drawUpright()
    {
        const double ceiling = svg::ceilingAbove(std::max(m_highest, 4.0));
        const QRectF area(QPointF(4.2 * m_em, m_top + (m_chart.line ? m_em : m_em / 2)),
                          QPointF(m_style.size.width() - 1.5 * m_em, m_style.size.height() - 2 * m_em));
        const auto yOf = [&](double value) { return area.bottom() - area.height() * value / ceiling; };
        for (int line = 0; line <= 4; line += area.height() < 6 * m_em ? 2 : 1) {
            const double value = ceiling * line / 4;
            m_body += svg::line({area.left(), yOf(value)}, {area.right(), yOf(value)}, m_style.grid)
                + svg::text({area.left() - 0.5 * m_em, yOf(value) + 0.35 * m_em}, "end", m_style.quiet,
                            valueText(value, m_chart.unit));
        }
        const double pitch = area.width() / static_cast<double>(std::max<std::size_t>(1, m_chart.bars.size()));
        const auto labelEvery
            = static_cast<std::size_t>((widest(&Bars::Bar::label) + 1.5 * m_em) / std::max(pitch, 1.0)) + 1;
        for (std::size_t i = 0; i < m_chart.bars.size(); ++i) {
            const double x = area.left() + pitch * static_cast<double>(i);
            const QString &label = m_chart.bars[i].label;
            m_drawing.bars.emplace_back(x, area.top(), pitch, area.height());
            stack(m_chart.bars[i], [&](double from, double to) {
                return QRectF(x + 0.1 * pitch, yOf(to), 0.8 * pitch, yOf(from) - yOf(to));
            });
            if (i % labelEvery == 0 && x + (pitch + widthOf(label)) / 2 < m_style.size.width())
                m_body += svg::text({x + pitch / 2, area.bottom() + 1.35 * m_em}, "middle", m_style.quiet, label);
        }
        if (const double y = m_chart.line ? yOf(m_chart.line->value) : 0; m_chart.line)
            m_body += svg::line({area.left(), y}, {area.right(), y}, m_style.text, true)
                + svg::text({area.right(), area.top() - 0.4 * m_em}, "end", m_style.text, "- - " + m_chart.line->label);
    }

    const Bars &m_chart;
    const BarStyle &m_style;
    double m_em;
    double m_highest;
    double m_top = 0;
    QString m_body;
    BarDrawing m_drawing;
};

} // namespace

double Bars::Bar::total() const
{
    return std::accumulate(values.begin(), values.end(), 0.0);
}

BarDrawing drawBars(const Bars &chart, const BarStyle &style)
{
    return Artist(chart, style).draw();
}

QString toSvg(const Bars &chart)
{
    return drawBars(chart, {.size = {720, chart.isUpright ? 220.0 : 0}}).svg;
}

QString toSlide(const Bars &chart)
{
    return Artist(chart, {.size = {1280, 640}, .fontSize = 20}).draw(chart.title).svg;
}

} // namespace fabricscope
