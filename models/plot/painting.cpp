#include "plot/painting.h"

#include "core/progress.h"

#include <QPainter>

#include <cmath>

// A line is drawn as one upright stroke in each column of pixels. That costs the same however many samples there are,
// and far less than stroking a path.
namespace fabricscope {

namespace {

/// The device's pixels that a plot area covers.
struct Raster
{
    Raster(const QPainter &painter, const PlotArea &area)
        : scale(painter.device()->devicePixelRatioF())
        , pixels(painter.deviceTransform().mapRect(QRectF(area.rect)).toRect())
        , image(painter.device()->devType() == QInternal::Image ? static_cast<QImage *>(painter.device()) : nullptr)
    {
    }

    double scale;
    QRect pixels;
    QImage *image; // null for a vector format
};

QRgb mixed(QRgb under, QRgb over, unsigned weight)
{
    constexpr unsigned evenBytes = 0x00ff00ff;
    const auto mix = [weight](unsigned a, unsigned b) {
        return ((a & evenBytes) * (256 - weight) + (b & evenBytes) * weight) >> 8U & evenBytes;
    };
    return mix(under, over) | mix(under >> 8U, over >> 8U) << 8U;
}

/// `spans` are in pixels from the raster's top. Their ends are smoothed.
void fillImage(const Raster &raster, const std::vector<Extent> &spans, QRgb colour)
{
    QImage &image = *raster.image;
    const std::ptrdiff_t stride = image.bytesPerLine() / static_cast<qsizetype>(sizeof(QRgb));
    auto *const origin = reinterpret_cast<QRgb *>(image.bits());
    for (int x = std::max(0, raster.pixels.left()); x <= std::min(raster.pixels.right(), image.width() - 1); ++x) {
        const Extent &span = spans[static_cast<std::size_t>(x - raster.pixels.left())];
        const double top = std::max(span.low + raster.pixels.top(), 0.0);
        const double bottom = std::min(span.high + raster.pixels.top(), image.height() - 1e-3);
        if (!(top < bottom))
            continue;
        const auto first = static_cast<int>(top);
        const auto last = static_cast<int>(bottom);
        QRgb *pixel = origin + first * stride + x;
        *pixel = mixed(*pixel, colour, static_cast<unsigned>(256 * (std::min(bottom, first + 1.0) - top)));
        for (int y = first + 1; y < last; ++y)
            *(pixel += stride) = colour;
        if (last > first)
            pixel[stride] = mixed(pixel[stride], colour, static_cast<unsigned>(256 * (bottom - last)));
    }
}

void fillShapes(QPainter &painter, const PlotArea &area, const std::vector<Extent> &spans, const QColor &colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (auto first = spans.begin(); first != spans.end();) {
        const auto last = std::find_if(first, spans.end(), [](const Extent &span) { return span.isEmpty(); });
        QPolygonF outline;
        for (auto span = first; span != last; ++span) {
            const double x = area.rect.left() + static_cast<double>(span - spans.begin()) + 0.5;
            outline.append({x, area.rect.top() + span->low});
            outline.prepend({x, area.rect.top() + span->high});
        }
        if (!outline.isEmpty())
            painter.drawPolygon(outline);
        first = last == spans.end() ? last : last + 1;
    }
}

/// Fills between two curves, or along one, grown by `width` in all.
void paintBetween(QPainter &painter, const PlotArea &area, const Curve &lower, const Curve &upper, const QColor &colour,
                  double width)
{
    const Raster raster(painter, area);
    std::vector<Extent> extents = upper.reduce(area.view, raster.pixels.width());
    const std::vector<Extent> floors
        = &lower == &upper ? std::vector<Extent>() : lower.reduce(area.view, raster.pixels.width());
    for (std::size_t i = 0; i < floors.size(); ++i)
        extents[i].add(floors[i]);

    const double pixelsPerUnit = raster.pixels.height() / (area.values.high - area.values.low);
    const double half = width * raster.scale / 2;
    const auto neighbours = static_cast<std::size_t>(width * raster.scale + 0.6) - 1; // that a steep stroke also covers
    std::vector<Extent> spans(extents.size());
    for (std::size_t i = 0; i < extents.size(); ++i) {
        if (extents[i].isEmpty())
            continue;
        const bool isAlone
            = (i == 0 || extents[i - 1].isEmpty()) && (i + 1 == extents.size() || extents[i + 1].isEmpty());
        const double grown = isAlone ? 2 * half : half;
        const Extent span{(area.values.high - extents[i].high) * pixelsPerUnit - grown,
                          (area.values.high - extents[i].low) * pixelsPerUnit + grown};
        for (std::size_t covered = i - std::min(i, neighbours + (isAlone ? 1 : 0)); covered <= i; ++covered)
            spans[covered].add(span);
    }
    raster.image ? fillImage(raster, spans, colour.rgb()) : fillShapes(painter, area, spans, colour);
}

void paintMarks(QPainter &painter, const PlotArea &area, const std::vector<Mark> &marks, const QColor &colour)
{
    for (const auto &[kind, during] : marks) {
        if (!during.overlaps(area.view))
            continue;
        const double left = area.xOf(std::max(during.from, area.view.from));
        const double right = area.xOf(std::min(during.to, area.view.to));
        const double foot = area.rect.top() + area.rect.height();
        if (kind == Mark::Kind::Saturated) {
            painter.fillRect(QRectF(left, area.rect.top(), std::max(right - left, 2.0), area.rect.height()),
                             QBrush(colour, Qt::BDiagPattern));
        } else {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawPolygon(QPolygonF{{right - 4, foot}, {right + 4, foot}, {right, foot - 7}});
        }
    }
}

void paintHeat(QPainter &painter, const PlotArea &area, const Crowd &crowd, const PlotColours &colours)
{
    const QSize size = Raster(painter, area).pixels.size();
    std::array<QRgb, 256> palette{colours.background.rgb()};
    for (std::size_t heat = 2; heat < palette.size(); ++heat) {
        const double strength = std::pow(static_cast<double>(heat - 2) / 253, 1.3);
        palette.at(heat) = blend(blend(colours.background, colours.crowd, 0.14),
                                 heat % 2 == 0 ? colours.above : colours.below, strength)
                               .rgb();
    }
    // The cells under each column of pixels; none outside the grid.
    const SeriesGrid &grid = crowd.grid();
    std::vector<std::pair<std::size_t, std::size_t>> cells;
    for (int x = 0; x < size.width(); ++x) {
        const TimeRange part{area.view.from + area.view.length() * x / size.width(),
                             area.view.from + area.view.length() * (x + 1) / size.width()};
        const std::size_t first = grid.columnAt(part.from);
        cells.emplace_back(first,
                           !part.overlaps(grid.range())
                               ? first
                               : std::max(first + 1, grid.columnAt(part.to) + (x + 1 == size.width() ? 1 : 0)));
    }
    const auto height = static_cast<std::size_t>(size.height());
    const auto lines = crowd.heatLines(height);
    QImage image(size, QImage::Format_RGB32);
    for (std::size_t y = 0; y < height; ++y) {
        const Crowd::Heat *line = lines->data() + y * grid.columnCount();
        auto *pixel = reinterpret_cast<QRgb *>(image.scanLine(static_cast<int>(y)));
        for (const auto &[first, end] : cells) {
            Crowd::Heat hottest = 0;
            for (std::size_t cell = first; cell < end; ++cell)
                hottest = std::max(hottest, line[cell]);
            *pixel++ = palette[hottest];
        }
    }
    painter.drawImage(area.rect, image);
}

} // namespace

double PlotArea::xOf(Time time) const
{
    return rect.left() + rect.width() * fractionOf((time - view.from).count(), view.length().count());
}

double PlotArea::yOf(double value) const
{
    return rect.top() + rect.height() * fractionOf(values.high - value, values.high - values.low);
}

Time PlotArea::timeAt(double x) const
{
    return view.from + std::chrono::round<Duration>(view.length() * fractionOf<double>(x - rect.left(), rect.width()));
}

double PlotArea::valueAt(double y) const
{
    return std::lerp(values.high, values.low, fractionOf<double>(y - rect.top(), rect.height()));
}

QColor blend(const QColor &from, const QColor &to, double fraction)
{
    return mixed(from.rgb(), to.rgb(), static_cast<unsigned>(256 * fraction));
}

void paintCurve(QPainter &painter, const PlotArea &area, const Curve &curve, const QColor &colour, double width)
{
    paintBetween(painter, area, curve, curve, colour, width);
}

void paintLane(QPainter &painter, const PlotArea &area, const Lane &lane, LaneStyle style, const PlotColours &colours)
{
    if (area.rect.isEmpty())
        return;
    if (lane.crowd && style == LaneStyle::Heat) {
        paintHeat(painter, area, *lane.crowd, colours);
        return;
    }
    if (const Crowd *crowd = lane.crowd.get()) {
        paintBetween(painter, area, crowd->lowest, crowd->highest, blend(colours.background, colours.crowd, 0.24), 1.4);
        paintBetween(painter, area, crowd->p5, crowd->p95, blend(colours.background, colours.crowd, 0.48), 1);
        paintCurve(painter, area, crowd->median, colours.crowd, 1.3);
        paintMarks(painter, area, lane.crowdMarks, blend(colours.background, colours.crowd, 0.7));
    }
    for (std::size_t i = lane.lines.size(); i-- > 0;) {
        paintMarks(painter, area, lane.lines[i].marks, colours.of(lane, i));
        paintCurve(painter, area, lane.lines[i].curve, colours.of(lane, i), lane.lines[i].isAlarming ? 1.8 : 1.3);
    }
}

} // namespace fabricscope
