#include "widgets/timeline/ruler.h"

#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace fabricscope {

namespace {

/// Each kind has its own shape, as colour alone would not do.
void paintSymbol(QPainter &painter, Event::Kind kind, QPointF at)
{
    using enum Event::Kind;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(kind));
    if (kind == Note || kind == Capture)
        painter.drawEllipse(at, 3.5, 3.5);
    else if (kind == ConfigChange)
        painter.drawPolygon(QPolygonF{{-4.5, -4}, {0, 4.5}, {4.5, -4}}.translated(at));
    else if (kind == JobEnd)
        painter.drawRect(QRectF(at - QPointF(3, 3), QSizeF(6, 6)));
    else if (kind == JobStart)
        painter.drawPolygon(QPolygonF{{-2, -4}, {5, 0}, {-2, 4}}.translated(at));
    else if (kind == Alert || kind == Onset || kind == Slowdown)
        painter.drawPolygon(QPolygonF{{-4.5, 4}, {0, -4.5}, {4.5, 4}}.translated(at));
    else
        painter.drawPolygon(QPolygonF{{-4.5, 0}, {0, -4.5}, {4.5, 0}, {0, 4.5}}.translated(at));
}

} // namespace

Ruler::Ruler(TimeAxis &axis, QWidget *parent)
    : QWidget(parent)
    , m_axis(axis)
{
    setFont(scaledFont(0.86));
    setMouseTracking(true);
    setCursor(Qt::SizeHorCursor);
    connect(&axis, &TimeAxis::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&axis, &TimeAxis::marksChanged, this, qOverload<>(&QWidget::update));
}

QSize Ruler::sizeHint() const
{
    const std::vector<TimelineColumn> &columns = m_axis.columns();
    const bool hasEvents
        = std::ranges::any_of(columns, [](const TimelineColumn &column) { return !column.events.empty(); });
    return {0, lineHeight() * (1 + (hasEvents ? 1 : 0) + (columns.size() > 1 ? 1 : 0)) + 1};
}

void Ruler::paintTimes(QPainter &painter, const RowPainter &rows, int column) const
{
    const TimelineColumn &content = m_axis.columns()[static_cast<std::size_t>(column)];
    const PlotArea area = rows.areaOf(column, m_axis.columns().size() > 1 ? lineHeight() : 0, lineHeight());
    const int left = column * width() / static_cast<int>(m_axis.columns().size()) + 10;
    if (area.rect.top() > 0) {
        painter.setPen(theme().text);
        painter.setFont(scaledFont(0.92, QFont::DemiBold));
        painter.drawText(QRect(left, 0, area.rect.right() - left, lineHeight()), Qt::AlignVCenter, content.title);
        painter.setFont(font());
    }
    const QString zone = zoneText(area.view.to, m_axis.zone());
    painter.setPen(theme().quiet);
    std::vector<QRectF> taken{
        painter.boundingRect(QRectF(left, area.rect.top(), width(), lineHeight()), Qt::AlignVCenter, zone)};
    painter.drawText(taken.front(), zone);
    const auto label = [&](Time time, const QString &text, const QColor &colour) {
        QRectF box(0, area.rect.top(), fontMetrics().horizontalAdvance(text) + 8, lineHeight());
        box.moveLeft(std::min(area.xOf(time) - box.width() / 2, area.rect.right() + 10 - box.width()));
        if (!area.view.contains(time)
            || std::ranges::any_of(taken, [&box](const QRectF &other) { return other.intersects(box); }))
            return;
        taken.push_back(box);
        painter.setPen(colour);
        painter.drawText(box, Qt::AlignCenter, text);
    };
    for (const auto &[time, colour] :
         {std::pair(m_axis.cursor(), theme().text), std::pair(m_axis.moment(), theme().accent),
          std::pair(m_axis.baseline(), theme().series[3])}) {
        if (time)
            label(*time + content.shift, localText(*time + content.shift, m_axis.zone(), "HH:mm:ss"), colour);
    }
    for (const TimeTick &tick : rows.ticksOf(column))
        label(tick.time, tick.label, theme().quiet);
}

void Ruler::paintEvents(QPainter &painter, const RowPainter &rows, int column) const
{
    const std::vector<Event> &events = m_axis.columns()[static_cast<std::size_t>(column)].events;
    const PlotArea area = rows.areaOf(column, height() - lineHeight() - 1, lineHeight());
    for (std::size_t i = 0; i < events.size(); ++i) {
        if (!area.view.contains(events[i].time))
            continue;
        const double x = area.xOf(events[i].time);
        paintSymbol(painter, events[i].kind, {x, area.rect.center().y() + 1.0});
        // Its text goes after it as far as the next event, or else before it if it is the first.
        const double next
            = i + 1 < events.size() ? area.xOf(std::min(events[i + 1].time, area.view.to)) : area.rect.right();
        const bool goesBefore = next - x < 90 && (i == 0 || events[i - 1].time < area.view.from);
        const QRectF room = goesBefore
            ? QRectF(area.rect.left(), area.rect.top(), x - 8 - area.rect.left(), lineHeight())
            : QRectF(x + 8, area.rect.top(), next - x - 16, lineHeight());
        if (room.width() > 40) {
            painter.setPen(colourOf(events[i].kind));
            painter.drawText(room, Qt::AlignVCenter | (goesBefore ? Qt::AlignRight : Qt::AlignLeft),
                             fontMetrics().elidedText(events[i].text, Qt::ElideRight, static_cast<int>(room.width())));
        }
    }
}

void Ruler::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const RowPainter rows = m_axis.painterFor(width());
    for (int column = 0; column < std::ssize(m_axis.columns()); ++column) {
        paintTimes(painter, rows, column);
        paintEvents(painter, rows, column);
    }
    painter.fillRect(QRect(0, height() - 1, width(), 1), theme().border);
}

std::vector<Event> Ruler::eventsAt(QPoint point) const
{
    const RowPainter rows = m_axis.painterFor(width());
    const int column = rows.columnAt(point.x());
    const PlotArea area = rows.areaOf(column, 0, 0);
    std::vector<Event> near;
    std::ranges::copy_if(
        m_axis.columns()[static_cast<std::size_t>(column)].events, std::back_inserter(near), [&](const Event &event) {
            return point.y() >= height() - lineHeight() && std::abs(area.xOf(event.time) - point.x()) < 6;
        });
    return near;
}

void Ruler::mousePressEvent(QMouseEvent *event)
{
    parentWidget()->setFocus();
    const std::vector<Event> events = eventsAt(event->pos());
    const Duration shift
        = m_axis.columns()[static_cast<std::size_t>(m_axis.painterFor(width()).columnAt(event->pos().x()))].shift;
    m_axis.pickMoment(events.empty() ? m_axis.timeAt(event->pos().x(), width()) : events.front().time - shift);
    if (!events.empty())
        Q_EMIT eventPicked(events.front());
}

void Ruler::mouseMoveEvent(QMouseEvent *event)
{
    constexpr std::size_t mostListed = 8;
    const Time time = m_axis.timeAt(event->pos().x(), width());
    if (event->buttons().testFlag(Qt::LeftButton)) {
        m_axis.setCursor({});
        m_axis.pickMoment(time);
        return;
    }
    m_axis.setCursor(time);
    QStringList lines;
    for (const Event &near : eventsAt(event->pos()))
        lines.append(localText(near.time, m_axis.zone(), "HH:mm:ss  ") + near.text);
    QToolTip::showText(event->globalPosition().toPoint(), asTip(lines.mid(0, mostListed).join('\n')), this);
}

void Ruler::wheelEvent(QWheelEvent *event)
{
    m_axis.zoom(std::pow(0.8, event->angleDelta().y() / 120.0),
                m_axis.timeAt(static_cast<int>(event->position().x()), width()));
}

void Ruler::leaveEvent(QEvent *)
{
    m_axis.setCursor({});
}

} // namespace fabricscope
