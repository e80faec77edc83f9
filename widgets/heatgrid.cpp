#include "widgets/heatgrid.h"

#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace fabricscope {

namespace {

constexpr int margin = 8;

} // namespace

HeatGrid::HeatGrid(QWidget *parent)
    : QAbstractScrollArea(parent)
{
    setFrameShape(NoFrame);
    setFont(scaledFont(0.88));
    viewport()->setAutoFillBackground(false);
}

void HeatGrid::setRows(std::vector<Row> rows, const QString &columnPrefix)
{
    if (rows == m_rows && columnPrefix == m_columnPrefix)
        return;
    m_rows = std::move(rows);
    m_columnPrefix = columnPrefix;
    m_columnCount = 0;
    QString longest;
    for (const Row &row : m_rows) {
        m_columnCount = std::max(m_columnCount, static_cast<int>(row.cells.size()));
        longest = row.key.size() > longest.size() ? row.key : longest;
    }
    m_nameWidth = fontMetrics().horizontalAdvance(longest) + 2 * margin;
    updateScrollBar();
    setHighlight(m_selected, m_lit);
    viewport()->update();
}

void HeatGrid::setHighlight(const QString &selected, QSet<QString> lit)
{
    const bool isNew = std::exchange(m_selected, selected) != selected;
    if (isNew || lit != m_lit)
        viewport()->update();
    m_lit = std::move(lit);
    m_current.reset();
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        const std::vector<Cell> &cells = m_rows[row].cells;
        if (const auto cell = std::ranges::find(cells, selected, &Cell::key);
            cell != cells.end() || m_rows[row].key == selected)
            m_current = QPoint(cell == cells.end() ? -1 : static_cast<int>(cell - cells.begin()), row);
    }
    if (m_current && isNew) {
        const int top = m_current->y() * rowHeight();
        verticalScrollBar()->setValue(std::min(
            top, std::max(verticalScrollBar()->value(), top + rowHeight() + headerHeight() - viewport()->height())));
    }
}

int HeatGrid::rowHeight() const
{
    const auto rows = static_cast<int>(std::max<std::size_t>(m_rows.size(), 1));
    return std::clamp((viewport()->height() - headerHeight()) / rows, fontMetrics().height() + 2,
                      2 * fontMetrics().height());
}

QRect HeatGrid::rectOf(int row, int column) const
{
    const int nameWidth = m_columnCount == 0 ? viewport()->width() : std::min(m_nameWidth, viewport()->width() / 2);
    const int width = std::min((viewport()->width() - nameWidth - margin / 2) / std::max(m_columnCount, 1), 72);
    const int top = headerHeight() + row * rowHeight() - verticalScrollBar()->value();
    return column < 0 ? QRect(0, top, nameWidth, rowHeight())
                      : QRect(nameWidth + column * width, top, width, rowHeight());
}

const HeatGrid::Cell *HeatGrid::cellAt(QPoint position) const
{
    const std::vector<Cell> &cells = m_rows[position.y()].cells;
    return position.x() >= 0 && position.x() < std::ssize(cells) ? &cells[position.x()] : nullptr;
}

std::optional<QPoint> HeatGrid::positionAt(QPoint point) const
{
    const int row = (point.y() - headerHeight() + verticalScrollBar()->value()) / rowHeight();
    for (int column = -1;
         point.y() >= headerHeight() && row < std::ssize(m_rows) && column < std::ssize(m_rows[row].cells); ++column) {
        if (rectOf(row, column).contains(point))
            return QPoint(column, row);
    }
    return std::nullopt;
}

void HeatGrid::paintCell(QPainter &painter, const Cell &cell, const QRect &rect) const
{
    const Theme &colours = theme();
    const bool standsOut = std::abs(cell.distance) > 1;
    const double heat
        = standsOut ? std::min(0.3 + 0.08 * std::abs(cell.distance), 0.6) : 0.1 * cell.distance * cell.distance;
    const QColor fill = blend(colours.hover, cell.distance > 0 ? colours.series[1] : colours.series[3], heat);
    const bool isSelected = cell.key == m_selected;
    const bool isLit = isSelected || m_lit.contains(cell.key);
    painter.setBrush(cell.membership == Cell::Membership::Outsider ? QBrush(colours.border, Qt::BDiagPattern)
                         : isLit && !standsOut                     ? colours.tint
                                                                   : fill);
    painter.setPen(isLit                                              ? QPen(colours.accent, isSelected ? 2 : 1)
                       : cell.membership == Cell::Membership::Perhaps ? QPen(colours.quiet, 1, Qt::DotLine)
                                                                      : Qt::NoPen);
    painter.drawRoundedRect(QRectF(rect).adjusted(1.5, 1.5, -0.5, -0.5), 2.5, 2.5);

    const QString arrow = !standsOut ? "" : cell.distance > 0 ? "↑" : "↓";
    const bool fits = fontMetrics().horizontalAdvance(arrow + cell.text) <= rect.width() - 2;
    painter.setPen(standsOut                                                      ? readableOn(fill)
                       : isLit || contrastOf(colours.quiet, fill) < leastContrast ? colours.text
                                                                                  : colours.quiet);
    painter.drawText(rect.adjusted(1, 1, 0, 0), Qt::AlignCenter, fits ? arrow + cell.text : arrow);
}

void HeatGrid::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().quiet);
    for (int column = 0; column < m_columnCount; ++column) {
        const QRect cell = rectOf(0, column);
        const QString title = m_columnPrefix + QString::number(column);
        painter.drawText(
            QRect(cell.left(), 0, cell.width(), headerHeight()), Qt::AlignCenter,
            fontMetrics().horizontalAdvance(m_columnPrefix + "00") <= cell.width() ? title : QString::number(column));
    }
    painter.setClipRect(viewport()->rect().adjusted(0, headerHeight(), 0, 0));
    for (int row = verticalScrollBar()->value() / rowHeight();
         row < std::ssize(m_rows) && rectOf(row, -1).top() < viewport()->height(); ++row) {
        const QRect name = rectOf(row, -1).adjusted(margin, 1, 0, 0);
        painter.setPen(m_current && m_current->y() == row ? theme().accent : theme().text);
        painter.drawText(name, Qt::AlignVCenter,
                         fontMetrics().elidedText(m_rows[row].key, Qt::ElideLeft, name.width()));
        for (int column = 0; column < std::ssize(m_rows[row].cells); ++column)
            paintCell(painter, m_rows[row].cells[column], rectOf(row, column));
    }
}

void HeatGrid::updateScrollBar()
{
    verticalScrollBar()->setRange(
        0, std::max(0, static_cast<int>(m_rows.size()) * rowHeight() + headerHeight() - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(rowHeight());
}

void HeatGrid::resizeEvent(QResizeEvent *)
{
    updateScrollBar();
}

void HeatGrid::pick(QPoint position)
{
    const Cell *cell = cellAt(position);
    Q_EMIT picked(cell ? cell->key : m_rows[position.y()].key);
}

void HeatGrid::mousePressEvent(QMouseEvent *event)
{
    if (const auto position = positionAt(event->pos()))
        pick(*position);
    else
        Q_EMIT picked({});
}

void HeatGrid::keyPressEvent(QKeyEvent *event)
{
    static const std::map<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (m_rows.empty() || !steps.contains(event->key()) || event->modifiers().testFlag(Qt::AltModifier)) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    const QPoint next = m_current ? *m_current + steps.at(event->key()) : QPoint();
    pick({std::clamp(next.x(), -1, m_columnCount - 1), std::clamp(next.y(), 0, static_cast<int>(m_rows.size()) - 1)});
}

bool HeatGrid::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const auto position = positionAt(help->pos());
    const Cell *cell = position ? cellAt(*position) : nullptr;
    QToolTip::showText(help->globalPos(), cell ? asTip(cell->tip) : QString(), this);
    return true;
}

} // namespace fabricscope
