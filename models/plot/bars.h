#pragma once

#include "core/units.h"

#include <QRectF>

#include <vector>

namespace fabricscope {

/// Colours that stay apart on a light and on a dark ground.
enum class Hue { Green, Amber, Red, Purple, Blue, Teal, Rose, Brown, Slate, Orange, Sky, Grey };

/// A chart of stacked bars.
struct Bars
{
    struct Series
    {
        QString name;
        Hue hue = Hue::Blue;
    };

    struct Bar
    {
        QString label;
        std::vector<double> values; // by series
        QString figure;             // beside it

        double total() const;
    };

    struct Line
    {
        double value = 0;
        QString label;
    };

    QString title;
    std::vector<Series> series;
    std::vector<Bar> bars;
    std::optional<Line> line; // across all, such as what is needed
    bool isUpright = false;   // as for time
    bool hasLegend = true;
    Unit unit = Unit::None;
};

struct BarStyle
{
    QSizeF size{720, 220}; // bars that lie take the height that they need, if that is more
    double fontSize = 12;
    QString fontFamily = "Inter, Helvetica, Arial, sans-serif";
    QString text = "#1c2330";
    QString quiet = "#5b6472";
    QString grid = "#dde1e7";
};

struct BarDrawing
{
    QString svg;
    QSizeF size;
    std::vector<QRectF> bars;               // each with its label
    std::vector<std::vector<QRectF>> parts; // by bar and series
};

/// Needs no fonts and no display.
BarDrawing drawBars(const Bars &chart, const BarStyle &style);
/// For a page.
QString toSvg(const Bars &chart);
/// With its title, at a slide's size.
QString toSlide(const Bars &chart);

} // namespace fabricscope
