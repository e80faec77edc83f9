#include "widgets/timeline/rowpainter.h"

#include "widgets/theme.h"
#include "widgets/timeline/valueaxis.h"

#include <QPainter>

namespace fabricscope {

namespace {

constexpr int margin = 10;

/// Writes from left to right, as far as there is room.
class Legend
{
public:
    Legend(QPainter &painter, const QRect &room)
        : m_painter(painter)
        , m_room(room)
    {
    }

    void write(const QString &text, const QColor &colour, int gap)
    {
        m_painter.setPen(colour);
        m_painter.drawText(m_room, Qt::AlignVCenter,
                           m_painter.fontMetrics().elidedText(text, Qt::ElideRight, m_room.width()));
        m_room.setLeft(std::min(m_room.left() + m_painter.fontMetrics().horizontalAdvance(text) + gap, m_room.right()));
    }

    /// Empty if it does not fit.
    QRect addEntry(const QColor &colour, const QString &name, const QString &value)
    {
        // Rounding the width up keeps the entries still as the cursor moves.
        constexpr int grain = 32;
        const QFontMetrics metrics = m_painter.fontMetrics();
        const int needed = 16 + metrics.horizontalAdvance(name + ' ' + value);
        const QRect entry(m_room.topLeft(), QSize((needed + 10 + grain) / grain * grain, m_room.height()));
        if (needed + 4 > m_room.width())
            return {};
        m_painter.fillRect(QRect(m_room.left(), m_room.center().y(), 11, 3), colour);
        m_room.setLeft(m_room.left() + 16);
        write(name + ' ', theme().quiet, 0);
        write(value, theme().text, 0);
        m_room.setLeft(std::min(entry.right(), m_room.right()));
        return entry;
    }

private:
    QPainter &m_painter;
    QRect m_room;
};

/// At the cursor; without one, the last in view.
double readingOf(const Curve &curve, std::optional<Time> time, TimeRange view)
{
    const Samples &samples = curve.samples();
    const std::size_t after = samples.indexAt(view.to + Duration(1));
    return time ? curve.readingAt(*time) : after > 0 ? samples.values[after - 1] : noReading;
}

} // namespace

PlotColours plotColours()
{
    const Theme &colours = theme();
    return {colours.surface, colours.quiet, colours.alarm, colours.series[1], colours.series[3], colours.series};
}

QColor colourOf(Event::Kind kind)
{
    using enum Event::Kind;
    return kind == Xid || kind == Onset || kind == Slowdown           ? theme().alarm
        : kind == Alert || kind == LinkChange || kind == ConfigChange ? theme().warning
        : kind == Note                                                ? theme().series[2]
                                                                      : theme().quiet;
}

RowPainter::RowPainter(const std::vector<TimelineColumn> &columns, TimeRange view, const QTimeZone &zone, int width)
    : m_columns(columns)
    , m_view(view)
    , m_width(width)
    , m_font(scaledFont(0.92))
    , m_metrics(m_font)
    , m_axisWidth(m_metrics.horizontalAdvance("88.8 MB/s") + margin)
{
    for (int column = 0; column < std::ssize(columns); ++column) {
        const PlotArea area = areaOf(column, 0, 0);
        m_ticks.push_back(timeTicks(area.view, zone, area.rect.width() / m_metrics.horizontalAdvance("88 Mmm 88:88")));
    }
}

int RowPainter::columnAt(int x) const
{
    const auto count = static_cast<int>(m_columns.size());
    return std::clamp(x * count / std::max(m_width, 1), 0, count - 1);
}

PlotArea RowPainter::areaOf(int column, int top, int height) const
{
    const int width = m_width / static_cast<int>(m_columns.size());
    const Duration shift = m_columns[static_cast<std::size_t>(column)].shift;
    return {QRect(column * width + m_axisWidth, top, width - m_axisWidth - margin, height),
            {m_view.from + shift, m_view.to + shift}};
}

PlotArea RowPainter::areaOf(int column, const TimelineRow &row, const QRect &rect) const
{
    PlotArea area = areaOf(column, rect.top() + headerHeight(), rect.height() - headerHeight() - 8);
    Extent shared;
    Unit unit = Unit::None;
    for (std::size_t i = 0; i < row.lanes.size(); ++i) {
        if (row.lanes[i] && !row.lanes[i]->isEmpty()) {
            shared.add(row.lanes[i]->extentIn(areaOf(static_cast<int>(i), 0, 0).view));
            unit = row.lanes[i]->unit;
        }
    }
    area.values = axisRangeFor(shared, unit);
    return area;
}

void RowPainter::paintBody(QPainter &painter, const TimelineRow &row, const QRect &rect) const
{
    painter.fillRect(rect, theme().surface);
    if (row.isMarked)
        painter.fillRect(QRect(rect.topLeft(), QSize(3, rect.height())), theme().accent);
    for (int column = 0; column < std::ssize(row.lanes); ++column) {
        const PlotArea area = areaOf(column, row, rect);
        const Lane *lane = row.lanes[static_cast<std::size_t>(column)].get();
        painter.setFont(scaledFont(0.78));
        painter.setPen(theme().quiet);
        if (!lane || lane->isEmpty()) {
            painter.drawText(area.rect, Qt::AlignCenter, lane ? Tr::tr("Not collected") : Tr::tr("Reading…"));
            continue;
        }
        if (lane->crowd && row.style == LaneStyle::Heat) {
            const QRect gutter(area.rect.left() - m_axisWidth, area.rect.top(), m_axisWidth - 6, area.rect.height());
            painter.drawText(gutter, Qt::AlignRight | Qt::AlignTop, Tr::tr("furthest"));
            painter.drawText(gutter, Qt::AlignRight | Qt::AlignBottom, Tr::tr("nearest"));
        } else {
            paintValueAxis(painter, area.rect, area.values, lane->unit);
        }
        const auto upright = [&](Time time) {
            return QRect(static_cast<int>(area.xOf(time)), area.rect.top(), 1, area.rect.height());
        };
        for (const TimeTick &tick : ticksOf(column))
            painter.fillRect(upright(tick.time), theme().grid);
        paintLane(painter, area, *lane, row.style, plotColours());

        int lastX = -1;
        for (const Event &event : m_columns[static_cast<std::size_t>(column)].events) {
            if (const QRect line = upright(event.time);
                area.view.contains(event.time) && std::exchange(lastX, line.x()) != line.x()) {
                painter.setPen(QPen(colourOf(event.kind), 1,
                                    event.kind == Event::Kind::Onset || event.kind == Event::Kind::Slowdown
                                        ? Qt::DashLine
                                        : Qt::DotLine));
                painter.drawLine(line.topLeft(), line.bottomLeft());
            }
        }
    }
}

std::vector<std::pair<QRect, QString>> RowPainter::paintHeader(QPainter &painter, const TimelineRow &row,
                                                               const QRect &rect, std::optional<Time> time,
                                                               const std::map<const Lane *, QString> &summaries) const
{
    const PlotColours colours = plotColours();
    std::vector<std::pair<QRect, QString>> entries;
    for (std::size_t column = 0; column < row.lanes.size(); ++column) {
        const PlotArea area = areaOf(static_cast<int>(column), rect.top() + 2, m_metrics.height());
        Legend legend(painter, area.rect.adjusted(margin - m_axisWidth, 0, -m_metrics.height(), 0));
        painter.setFont(scaledFont(0.92, QFont::DemiBold));
        legend.write(row.title, theme().text, 8);
        painter.setFont(m_font);
        const Lane *lane = row.lanes[column].get();
        if (!lane)
            continue;
        legend.write(lane->subject, row.isMarked ? theme().accent : theme().quiet, 18);
        if (const auto summary = summaries.find(lane); summary != summaries.end()) {
            legend.write(summary->second, theme().text, 0);
            continue;
        }
        const auto reading = [&](const Curve &curve) {
            return valueText(readingOf(curve, time ? std::optional(*time + m_columns[column].shift) : time, area.view),
                             lane->unit);
        };
        if (lane->crowd && row.style == LaneStyle::Heat) {
            legend.addEntry(colours.above, Tr::tr("above"), {});
            legend.addEntry(colours.below, Tr::tr("below the median of"), reading(lane->crowd->median));
            continue;
        }
        for (std::size_t i = 0; i < lane->lines.size(); ++i) {
            const Line &line = lane->lines[i];
            entries.emplace_back(legend.addEntry(colours.of(*lane, i),
                                                 line.name == lane->subject ? QString() : line.name,
                                                 reading(line.curve)),
                                 line.key);
        }
        if (lane->crowd) {
            legend.addEntry(colours.crowd, Tr::tr("median"), reading(lane->crowd->median));
            if (const QString low = reading(lane->crowd->p5), high = reading(lane->crowd->p95); low != high)
                legend.addEntry(blend(colours.background, colours.crowd, 0.48), Tr::tr("p5–p95"), low + " – " + high);
        }
    }
    return entries;
}

void RowPainter::paintWhole(QPainter &painter, const TimelineRow &row, const QRect &rect) const
{
    const QRect body = rect.adjusted(0, 0, 0, -m_metrics.height());
    painter.fillRect(rect, theme().surface);
    paintBody(painter, row, body);
    paintHeader(painter, row, body, {}, {});
    painter.setPen(theme().quiet);
    for (int column = 0; column < std::ssize(m_columns); ++column) {
        const PlotArea area = areaOf(column, body.bottom() - 3, m_metrics.height());
        for (const TimeTick &tick : ticksOf(column)) {
            const int width = m_metrics.horizontalAdvance(tick.label) + 2;
            const int left = std::min(static_cast<int>(area.xOf(tick.time)) - width / 2, m_width - width);
            painter.drawText(QRect(left, area.rect.top(), width, area.rect.height()), Qt::AlignCenter, tick.label);
        }
    }
}

} // namespace fabricscope
