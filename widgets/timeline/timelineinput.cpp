#include "widgets/timeline/timeline.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

#include <cmath>

namespace fabricscope {

void Timeline::moveRow(std::size_t from, std::size_t to)
{
    if (from == to || to >= m_rows.size() || m_rows[from].isTransient || m_rows[to].isTransient)
        return;
    std::vector<TimelineRow> rows = m_rows;
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(from));
    rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(to), m_rows[from]);
    setRows(std::move(rows));
    setCurrentRow(m_rows[to].key);
    Q_EMIT arranged();
}

void Timeline::resizeRow(std::size_t row, int height)
{
    if (m_rows[row].isTransient)
        return;
    m_rows[row].height = std::clamp(height, leastRowHeight(), 2000);
    layOut();
    if (m_grabbed.part != Part::Edge)
        Q_EMIT arranged();
}

void Timeline::removeRow(std::size_t row)
{
    if (m_rows[row].isTransient)
        return;
    std::vector<TimelineRow> rows = m_rows;
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(row));
    m_currentKey = rows.empty() ? QString() : rows[std::min(row, rows.size() - 1)].key;
    setRows(std::move(rows));
    Q_EMIT arranged();
}

void Timeline::toggleStyle(std::size_t row)
{
    if (m_rows[row].isTransient)
        return;
    m_rows[row].style = m_rows[row].style == LaneStyle::Band ? LaneStyle::Heat : LaneStyle::Band;
    forgetPictures();
    viewport()->update();
    Q_EMIT arranged();
}

Timeline::Target Timeline::targetAt(QPoint point) const
{
    const auto below = std::ranges::upper_bound(m_tops, point.y() + verticalScrollBar()->value());
    if (below == m_tops.begin() || below == m_tops.end())
        return {};
    const auto row = static_cast<std::size_t>(below - m_tops.begin() - 1);
    const auto entry = std::ranges::find_if(m_legend, [point](const auto &each) { return each.first.contains(point); });
    if (entry != m_legend.end())
        return {Part::Legend, row, entry->second};
    const bool isArrangeable = !m_rows[row].isTransient;
    if (isArrangeable && closeButtonOf(row).contains(point))
        return {Part::Close, row};
    if (isArrangeable && point.y() > rectOf(row).bottom() - 5)
        return {Part::Edge, row};
    return {point.y() < rectOf(row).top() + fontMetrics().height() + 2 ? Part::Header : Part::Plot, row};
}

std::optional<Timeline::Hover> Timeline::hoverAt(std::size_t row, QPoint point) const
{
    constexpr double reach = 12;
    const RowPainter rows = m_axis.painterFor(viewport()->width());
    const int column = rows.columnAt(point.x());
    if (column >= std::ssize(m_rows[row].lanes) || !m_rows[row].lanes[static_cast<std::size_t>(column)])
        return std::nullopt;
    const Lane &lane = *m_rows[row].lanes[static_cast<std::size_t>(column)];
    const PlotArea area = rows.areaOf(column, m_rows[row], rectOf(row));
    if (!area.rect.adjusted(0, -4, 0, 4).contains(point))
        return std::nullopt;
    const Time time = area.timeAt(point.x());
    const bool isHeat = lane.crowd && m_rows[row].style == LaneStyle::Heat;
    std::optional<Hover> hover;
    double nearest = reach;
    const auto offer = [&](const SeriesName &series, double value, double distance, const Curve &curve) {
        if (distance < nearest) {
            nearest = distance;
            hover = Hover{row, column, point, series.name + "   " + valueText(value, lane.unit), series.key, curve};
        }
    };
    for (const Line &line : isHeat ? std::span<const Line>() : lane.lines)
        offer(line, line.curve.readingAt(time), std::abs(area.yOf(line.curve.readingAt(time)) - point.y()) - 2, {});
    if (!lane.crowd)
        return hover;
    const auto line = static_cast<std::size_t>(std::max(point.y() - area.rect.top(), 0));
    if (const auto member = isHeat ? lane.crowd->hottestRow(line, static_cast<std::size_t>(area.rect.height()), time)
                                   : lane.crowd->nearestRow(time, area.valueAt(point.y()))) {
        const SeriesGrid &grid = lane.crowd->grid();
        const double value = grid.row(*member)[grid.columnAt(time)];
        offer(lane.rowNames[*member], value, isHeat ? 0 : std::abs(area.yOf(value) - point.y()),
              Curve(grid.samplesOf(*member)));
    }
    return hover;
}

void Timeline::mousePressEvent(QMouseEvent *event)
{
    const Target target = targetAt(event->pos());
    if (target.part != Part::Nothing)
        m_currentKey = m_rows[target.row].key;
    m_grabbed = event->button() == Qt::LeftButton ? target : Target();
    m_grabbedAt = event->pos();
    m_hasDragged = false;
    viewport()->update();
}

void Timeline::mouseMoveEvent(QMouseEvent *event)
{
    const QPoint point = event->pos();
    const int width = viewport()->width();
    m_hasDragged = m_hasDragged || (event->buttons() && (point - m_grabbedAt).manhattanLength() > 4);
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        m_axis.pan(static_cast<double>(std::exchange(m_grabbedAt, point).x() - point.x())
                   / m_axis.painterFor(width).areaOf(0, 0, 0).rect.width());
    } else if (m_hasDragged && m_grabbed.part == Part::Edge) {
        resizeRow(m_grabbed.row, point.y() - rectOf(m_grabbed.row).top());
    } else if (m_hasDragged && m_grabbed.part == Part::Plot) {
        const RowPainter rows = m_axis.painterFor(width);
        const QRect column = rows.areaOf(rows.columnAt(m_grabbedAt.x()), 0, 1).rect;
        const std::array ends{m_axis.timeAt(m_grabbedAt.x(), width),
                              m_axis.timeAt(std::clamp(point.x(), column.left(), column.right() + 1), width)};
        m_axis.setSelection(TimeRange{std::ranges::min(ends), std::ranges::max(ends)});
    }
    m_pointed = targetAt(point);
    m_hover = m_pointed.part == Part::Plot && !event->buttons() ? hoverAt(m_pointed.row, point) : std::nullopt;
    const Part part = m_grabbed.part != Part::Nothing ? m_grabbed.part : m_pointed.part;
    const bool isMovable
        = part == Part::Header && !m_rows[m_grabbed.part != Part::Nothing ? m_grabbed.row : m_pointed.row].isTransient;
    viewport()->setCursor(part == Part::Edge                                ? Qt::SizeVerCursor
                              : part == Part::Legend || part == Part::Close ? Qt::PointingHandCursor
                              : isMovable
                              ? (m_hasDragged && event->buttons() ? Qt::ClosedHandCursor : Qt::OpenHandCursor)
                              : Qt::ArrowCursor);
    m_axis.setCursor(m_axis.timeAt(point.x(), width));
}

void Timeline::mouseReleaseEvent(QMouseEvent *event)
{
    const auto [part, row, key] = std::exchange(m_grabbed, {});
    const Target dropped = targetAt(event->pos());
    if (part == Part::Header && dropped.part != Part::Nothing) {
        moveRow(row, dropped.row);
    } else if (part == Part::Edge && m_hasDragged) {
        Q_EMIT arranged();
    } else if (part == Part::Close && dropped.part == Part::Close) {
        removeRow(row);
    } else if (part == Part::Legend && !key.isEmpty()) {
        Q_EMIT picked(key);
    } else if (part == Part::Plot && !m_hasDragged) {
        m_axis.setSelection({});
        m_axis.pickMoment(m_axis.timeAt(event->pos().x(), viewport()->width()));
    }
}

void Timeline::mouseDoubleClickEvent(QMouseEvent *event)
{
    const Target target = targetAt(event->pos());
    if (const auto hover = target.part == Part::Plot ? hoverAt(target.row, event->pos()) : std::nullopt;
        hover && !hover->key.isEmpty())
        Q_EMIT picked(hover->key);
}

void Timeline::wheelEvent(QWheelEvent *event)
{
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        m_axis.zoom(std::pow(0.8, notches.y()),
                    m_axis.timeAt(static_cast<int>(event->position().x()), viewport()->width()));
    else if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(notches.x()) > std::abs(notches.y()))
        m_axis.pan(-(notches.x() + notches.y()) / 10);
    else
        QAbstractScrollArea::wheelEvent(event);
}

bool Timeline::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave) {
        m_pointed = {};
        m_hover.reset();
        m_axis.setCursor({});
    }
    return QAbstractScrollArea::viewportEvent(event);
}

bool Timeline::event(QEvent *event)
{
    // Escape clears the range before it clears anything else in the window.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape
        && m_axis.selection())
        event->accept();
    return QAbstractScrollArea::event(event);
}

void Timeline::moveMoment(int direction, bool isSelecting)
{
    const TimeRange view = m_axis.view();
    const Time from = m_axis.moment().value_or(view.from + view.length() / 2);
    const std::optional<TimeRange> selected = m_axis.selection();
    const Time anchor = !selected ? from : selected->from == from ? selected->to : selected->from;
    m_axis.setCursor({});
    m_axis.pickMoment(from + direction * std::max<Duration>(view.length() / 60, std::chrono::seconds(1)));
    const Time to = m_axis.moment().value();
    m_axis.setSelection(isSelecting ? std::optional(TimeRange{std::min(anchor, to), std::max(anchor, to)})
                                    : std::nullopt);
}

bool Timeline::handleAxisKey(const QKeyEvent &event)
{
    const std::optional<Time> anchor = m_axis.cursor() ? m_axis.cursor() : m_axis.moment();
    switch (event.key()) {
    case Qt::Key_W:
    case Qt::Key_S:
        m_axis.zoom(event.key() == Qt::Key_W ? 0.7 : 1 / 0.7, anchor);
        return true;
    case Qt::Key_A:
    case Qt::Key_D:
        m_axis.pan(event.key() == Qt::Key_A ? -0.2 : 0.2);
        return true;
    case Qt::Key_F:
        m_axis.fit();
        return true;
    case Qt::Key_Z:
        m_axis.setView(m_axis.selection().value_or(m_axis.view()));
        return true;
    case Qt::Key_Escape:
        m_axis.setSelection({});
        return true;
    case Qt::Key_Left:
    case Qt::Key_Right:
        moveMoment(event.key() == Qt::Key_Left ? -1 : 1, event.modifiers().testFlag(Qt::ShiftModifier));
        return true;
    default:
        return false;
    }
}

bool Timeline::handleRowKey(const QKeyEvent &event)
{
    if (m_rows.empty())
        return false;
    const std::size_t row = currentRow().value();
    const std::size_t neighbour
        = event.key() == Qt::Key_Up ? std::max<std::size_t>(row, 1) - 1 : std::min(row + 1, m_rows.size() - 1);
    switch (event.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        event.modifiers().testFlag(Qt::ControlModifier) ? moveRow(row, neighbour)
                                                        : setCurrentRow(m_rows[neighbour].key);
        return true;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        resizeRow(row, rectOf(row).height() + (event.key() == Qt::Key_Minus ? -1 : 1) * leastRowHeight() / 2);
        return true;
    case Qt::Key_Delete:
        removeRow(row);
        return true;
    case Qt::Key_H:
        toggleStyle(row);
        return true;
    case Qt::Key_Return:
        if (const Lane *lane = m_rows[row].lanes.front().get(); lane && !lane->lines.empty())
            Q_EMIT picked(lane->lines.front().key);
        return true;
    default:
        return false;
    }
}

void Timeline::keyPressEvent(QKeyEvent *event)
{
    if (event->modifiers().testFlag(Qt::AltModifier) || (!handleAxisKey(*event) && !handleRowKey(*event)))
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace fabricscope
