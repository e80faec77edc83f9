#include "widgets/graphcanvas.h"

#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace fabricscope {

namespace {

constexpr double margin = 10;

int prominenceOf(const Graph::Edge &edge)
{
    return !edge.alarm.isEmpty() ? 2 : edge.isLit ? 1 : 0;
}

} // namespace

GraphCanvas::GraphCanvas(QWidget *parent)
    : QWidget(parent)
    , m_layout(this, layoutWorker())
{
    setFont(scaledFont(0.88));
    setMouseTracking(true);
}

void GraphCanvas::setGraph(Graph graph)
{
    const auto shared = std::make_shared<const Graph>(std::move(graph));
    m_layout.run([shared] { return layOutRows(*shared); },
                 [this, shared](const Result<std::vector<double>> &rows) {
                     m_problem = rows ? QString() : rows.error().text();
                     m_graph = rows ? *shared : Graph();
                     m_rows = rows.value_or(std::vector<double>());
                     measure();
                     update();
                 });
}

void GraphCanvas::measure()
{
    m_lastRow = m_rows.empty() ? 0 : std::ranges::max(m_rows);
    m_labelWidths.assign(m_graph.columnTitles.size(), 0);
    for (const Graph::Vertex &vertex : m_graph.vertices)
        m_labelWidths.at(vertex.column)
            = std::max(m_labelWidths.at(vertex.column), fontMetrics().horizontalAdvance(vertex.label) + 16.0);
    setMinimumHeight(static_cast<int>((m_lastRow + 1) * (fontMetrics().height() + 2)) + fontMetrics().height());
}

double GraphCanvas::columnWidth(int column) const
{
    return std::min(m_labelWidths[column], 0.66 * width() / static_cast<double>(m_labelWidths.size()));
}

double GraphCanvas::columnLeft(int column) const
{
    const auto count = static_cast<int>(m_labelWidths.size());
    double before = 0;
    double free = width() - 2 * margin;
    for (int i = 0; i < count; ++i) {
        before += i < column ? columnWidth(i) : 0;
        free -= columnWidth(i);
    }
    return margin + before + free * column / std::max(count - 1, 1);
}

QRectF GraphCanvas::boxOf(std::size_t vertex) const
{
    const double header = fontMetrics().height();
    const double pitch = std::min((height() - header) / (m_lastRow + 1), 3 * header);
    const double boxHeight = std::min(pitch - 2, header + 10);
    const double middle = (height() + header) / 2 + (m_rows[vertex] - m_lastRow / 2) * pitch;
    const int column = m_graph.vertices[vertex].column;
    return {std::round(columnLeft(column)) + 0.5, std::round(middle - boxHeight / 2) + 0.5,
            std::round(columnWidth(column)), std::round(boxHeight) - 1};
}

QPainterPath GraphCanvas::lineOf(std::size_t edge) const
{
    const QRectF from = boxOf(m_graph.edges[edge].from);
    const QRectF to = boxOf(m_graph.edges[edge].to);
    const bool isSideways = from.left() == to.left();
    const QPointF start(from.right(), from.center().y());
    const QPointF end(isSideways ? to.right() : to.left(), to.center().y());
    const double bend = isSideways ? start.x() + margin : (start.x() + end.x()) / 2;
    QPainterPath path(start);
    path.cubicTo({bend, start.y()}, {bend, end.y()}, end);
    return path;
}

void GraphCanvas::paintEdges(QPainter &painter) const
{
    const Theme &colours = theme();
    const bool hasLit = std::ranges::any_of(m_graph.edges, &Graph::Edge::isLit);
    double heaviest = 1e-12;
    for (const Graph::Edge &edge : m_graph.edges)
        heaviest = std::max(heaviest, edge.weight);
    const double strength = (m_graph.edges.size() > 60 ? 0.6 : 1) * (hasLit ? 0.55 : 1);
    const std::array pens{blend(colours.surface, colours.line, strength), colours.accent, colours.alarm};
    for (int layer = 0; layer < 3; ++layer) {
        for (std::size_t i = 0; i < m_graph.edges.size(); ++i) {
            const Graph::Edge &edge = m_graph.edges[i];
            if (prominenceOf(edge) == layer)
                painter.strokePath(lineOf(i),
                                   QPen(pens.at(layer), 0.8 + 0.7 * layer + edge.weight / heaviest,
                                        edge.isDashed ? Qt::DashLine : Qt::SolidLine));
        }
    }
}

void GraphCanvas::paintAlarms(QPainter &painter) const
{
    std::vector<QRectF> taken;
    for (std::size_t i = 0; i < m_graph.edges.size(); ++i) {
        const QString &text = m_graph.edges[i].alarm;
        if (text.isEmpty())
            continue;
        QRectF tag(0, 0, fontMetrics().horizontalAdvance(text) + 12, fontMetrics().height() + 2);
        tag.moveCenter(lineOf(i).pointAtPercent(0.5));
        if (std::ranges::any_of(taken, [&tag](const QRectF &other) { return other.intersects(tag); }))
            continue;
        taken.push_back(tag);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().alarm);
        painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
        painter.setPen(theme().surface);
        painter.drawText(tag, Qt::AlignCenter, text);
    }
}

void GraphCanvas::paintEvent(QPaintEvent *)
{
    const Theme &colours = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours.quiet);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_problem);
    for (int column = 0; column < m_graph.columnTitles.size(); ++column)
        painter.drawText(QRectF(columnLeft(column), 0, columnWidth(column), fontMetrics().height()),
                         Qt::AlignCenter | Qt::TextDontClip, m_graph.columnTitles[column]);
    paintEdges(painter);

    std::vector<bool> isAlarmed(m_graph.vertices.size());
    for (const Graph::Edge &edge : m_graph.edges) {
        if (!edge.alarm.isEmpty())
            isAlarmed[edge.from] = isAlarmed[edge.to] = true;
    }
    for (std::size_t i = 0; i < m_graph.vertices.size(); ++i) {
        const Graph::Vertex &vertex = m_graph.vertices[i];
        const QRectF box = boxOf(i);
        painter.setPen(QPen(isAlarmed[i]       ? colours.alarm
                                : vertex.isLit ? colours.accent
                                               : colours.border,
                            isAlarmed[i] || vertex.isLit ? 1.5 : 1));
        painter.setBrush(vertex.isLit ? colours.tint : colours.window);
        painter.drawRoundedRect(box, 3, 3);
        painter.setPen(colours.text);
        painter.drawText(box, Qt::AlignCenter,
                         fontMetrics().elidedText(vertex.label, Qt::ElideMiddle, static_cast<int>(box.width()) - 6));
    }
    paintAlarms(painter);
}

std::optional<GraphCanvas::Hit> GraphCanvas::hitAt(QPointF point) const
{
    for (std::size_t i = 0; i < m_graph.vertices.size(); ++i) {
        if (boxOf(i).contains(point))
            return Hit{m_graph.vertices[i].key, m_graph.vertices[i].tip};
    }
    // Where lines cross, the one that is drawn on top is meant.
    constexpr double reach = 5;
    std::optional<Hit> hit;
    std::pair<int, double> best(-1, 0);
    for (std::size_t i = 0; i < m_graph.edges.size(); ++i) {
        const QPainterPath line = lineOf(i);
        for (const double distance : {1.0, reach}) {
            const QRectF around(point - QPointF(distance, distance), QSizeF(2 * distance, 2 * distance));
            const std::pair rank(prominenceOf(m_graph.edges[i]), -distance);
            if (rank > best && line.controlPointRect().adjusted(0, -1, 0, 1).intersects(around)
                && QPainterPathStroker().createStroke(line).intersects(around))
                std::tie(best, hit) = std::pair(rank, Hit{m_graph.edges[i].key, m_graph.edges[i].tip});
        }
    }
    return hit;
}

void GraphCanvas::mousePressEvent(QMouseEvent *event)
{
    Q_EMIT picked(hitAt(event->position()).value_or(Hit()).key);
}

void GraphCanvas::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(hitAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

bool GraphCanvas::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), asTip(hitAt(help->pos()).value_or(Hit()).tip), this);
    return true;
}

} // namespace fabricscope
