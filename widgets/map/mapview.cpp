#include "widgets/map/mapview.h"

#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace fabricscope {

MapView::MapView(QWidget *parent)
    : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 120);
}

void MapView::setMap(const std::shared_ptr<const MapShape> &shape, std::shared_ptr<const MapLook> look)
{
    m_look = std::move(look);
    if (std::exchange(m_shape, shape) != shape) {
        m_selected = m_pressed = noBox;
        m_extent = {0, MapGeometry::world.bottom() - 1, MapGeometry::world.width(), 1};
        for (BoxIndex root = 0; root < shape->tree->rootCount; ++root)
            m_extent |= shape->geometry.rects[root];
        moveTo(m_centre, m_zoom);
    }
    update();
}

MapViewport MapView::viewport() const
{
    const double line = fontMetrics().height();
    const QRectF rect = QRectF(this->rect()).adjusted(line + 8, 0, 0, -line - 8);
    // The map fills the pane, but is stretched only so far.
    const QSizeF room = rect.size() - QSizeF(14, 12);
    const double across = room.width() / m_extent.width();
    const double down = room.height() / m_extent.height();
    QTransform transform = QTransform::fromTranslate(rect.center().x(), rect.center().y());
    transform.scale(m_zoom * std::min(across, 1.7 * down), m_zoom * std::min(down, 1.35 * across))
        .translate(-m_centre.x(), -m_centre.y());
    return {rect, transform};
}

void MapView::moveTo(QPointF centre, double zoom)
{
    m_zoom = std::clamp(zoom, 1.0, 400.0);
    const QPointF slack = QPointF(m_extent.width(), m_extent.height()) * (1 - 1 / m_zoom) / 2;
    const QPointF middle = m_extent.center();
    m_centre = {std::clamp(centre.x(), middle.x() - slack.x(), middle.x() + slack.x()),
                std::clamp(centre.y(), middle.y() - slack.y(), middle.y() + slack.y())};
    update();
}

void MapView::fit()
{
    moveTo(m_centre, 1);
}

void MapView::zoomBy(double factor, QPointF anchor)
{
    const QPointF fixed = viewport().fromWorld.inverted().map(anchor);
    const double zoom = std::clamp(m_zoom * factor, 1.0, 400.0);
    moveTo(fixed + (m_centre - fixed) * m_zoom / zoom, zoom);
}

void MapView::panBy(QPointF pixels)
{
    const QTransform transform = viewport().fromWorld;
    moveTo(m_centre - QPointF(pixels.x() / transform.m11(), pixels.y() / transform.m22()), m_zoom);
}

void MapView::open(BoxIndex box)
{
    if (box == noBox) {
        fit();
        return;
    }
    // A part is seen best within its device.
    const MapBox &shape = m_shape->tree->boxes[box];
    if (shape.parent != noBox && m_shape->tree->boxes[shape.parent].shape != MapBox::Shape::Group) {
        open(shape.parent);
        return;
    }
    const QSizeF size = rectOf(box).size();
    const QSizeF room = viewport().rect.size() * (shape.shape == MapBox::Shape::Group ? 0.9 : 0.66);
    moveTo(m_shape->geometry.rects[box].center(),
           m_zoom * std::min(room.width() / size.width(), room.height() / size.height()));
}

void MapView::setSelected(BoxIndex box)
{
    if (std::exchange(m_selected, box) != box && box != noBox && !viewport().rect.intersects(rectOf(box)))
        moveTo(m_shape->geometry.rects[box].center(), m_zoom);
    update();
}

BoxIndex MapView::boxAt(QPointF point) const
{
    BoxIndex found = noBox;
    for (BoxIndex box = 0, end = m_shape ? m_shape->tree->rootCount : 0; box < end;) {
        const QRectF rect = rectOf(box);
        if (!rect.adjusted(-0.5, -0.5, 0.5, 0.5).contains(point)) {
            ++box;
            continue;
        }
        const MapBox &shape = m_shape->tree->boxes[found = box];
        box = shape.firstChild;
        end = box + (isOpen(shape, rect) ? shape.childCount : 0);
    }
    return found;
}

void MapView::paint(QPainter &painter) const
{
    painter.fillRect(rect(), theme().surface);
    if (!m_shape)
        return;
    const MapViewport view = viewport();
    painter.setFont(scaledFont(0.88));
    paintMap(painter, *m_shape, *m_look, view, m_selected);
    painter.setPen(hasFocus() ? theme().accent : theme().quiet);
    for (std::size_t tier = 0; tier < m_shape->geometry.tierMiddles.size(); ++tier) {
        const double y = view.fromWorld.map(QPointF(0, m_shape->geometry.tierMiddles[tier])).y();
        if (y > view.rect.bottom() - 20)
            continue;
        painter.save();
        painter.translate(view.rect.left() / 2 + 1, y);
        painter.rotate(-90);
        painter.drawText(QRectF(-100, -20, 200, 40), Qt::AlignCenter,
                         m_shape->tree->tierTitles[static_cast<qsizetype>(tier)]);
        painter.restore();
    }
    paintLegend(painter, *m_look,
                {view.rect.left() + 7, view.rect.bottom(), view.rect.width(), height() - view.rect.bottom()});
}

void MapView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paint(painter);
}

void MapView::pick(BoxIndex box)
{
    setSelected(box);
    Q_EMIT picked(box);
}

void MapView::mousePressEvent(QMouseEvent *event)
{
    m_lastPoint = event->position();
    m_hasDragged = false;
    m_pressed = boxAt(event->position());
}

void MapView::mouseMoveEvent(QMouseEvent *event)
{
    m_hasDragged = m_hasDragged || (event->position() - m_lastPoint).manhattanLength() > 4;
    if (m_hasDragged)
        panBy(event->position() - std::exchange(m_lastPoint, event->position()));
}

void MapView::mouseReleaseEvent(QMouseEvent *event)
{
    if (std::exchange(m_hasDragged, true) || event->button() != Qt::LeftButton)
        return;
    pick(m_pressed);
    if (m_pressed != noBox && m_shape->tree->boxes[m_pressed].shape == MapBox::Shape::Group)
        open(m_pressed);
}

void MapView::mouseDoubleClickEvent(QMouseEvent *)
{
    open(m_pressed);
}

void MapView::wheelEvent(QWheelEvent *event)
{
    zoomBy(std::pow(1.3, event->angleDelta().y() / 120.0), event->position());
    panBy({event->angleDelta().x() / 2.0, 0});
}

/// The nearest box that way among those with the same parent.
BoxIndex MapView::neighbourOf(BoxIndex box, QPointF direction) const
{
    const MapTree &tree = *m_shape->tree;
    const BoxIndex parent = tree.boxes[box].parent;
    const BoxIndex first = parent == noBox ? 0 : tree.boxes[parent].firstChild;
    std::pair best(std::numeric_limits<double>::infinity(), box);
    for (BoxIndex other = first; other < first + (parent == noBox ? tree.rootCount : tree.boxes[parent].childCount);
         ++other) {
        const QPointF way = m_shape->geometry.rects[other].center() - m_shape->geometry.rects[box].center();
        const double along = QPointF::dotProduct(way, direction);
        const double aside = (way - along * direction).manhattanLength();
        if (along > 1e-6)
            best = std::min(best, std::pair(direction.x() != 0 ? along + 50 * aside : 50 * along + aside, other));
    }
    return best.second;
}

void MapView::keyPressEvent(QKeyEvent *event)
{
    static const std::map<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key
        = event->modifiers().testFlag(Qt::AltModifier) || !m_shape || m_shape->tree->boxes.empty() ? 0 : event->key();
    const MapBox current = m_selected == noBox || !m_shape ? MapBox() : m_shape->tree->boxes[m_selected];
    if (directions.contains(key) && event->modifiers().testFlag(Qt::ShiftModifier)) {
        panBy(-120 * directions.at(key));
    } else if (directions.contains(key)) {
        pick(m_selected == noBox ? 0 : neighbourOf(m_selected, directions.at(key)));
    } else if (key == Qt::Key_Return && current.childCount > 0) {
        open(m_selected);
        pick(current.firstChild);
    } else if (key == Qt::Key_Backspace) {
        open(current.parent == noBox ? noBox : m_shape->tree->boxes[current.parent].parent);
        pick(current.parent);
    } else if (key == Qt::Key_W || key == Qt::Key_S) {
        zoomBy(key == Qt::Key_W ? 1.5 : 1 / 1.5,
               m_selected == noBox ? viewport().rect.center() : rectOf(m_selected).center());
    } else if (key == Qt::Key_A || key == Qt::Key_D) {
        panBy({key == Qt::Key_A ? 120.0 : -120.0, 0});
    } else if (key == Qt::Key_F || key == Qt::Key_Z) {
        open(key == Qt::Key_F ? noBox : m_selected);
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool MapView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QStringList path;
    const BoxIndex found = boxAt(help->pos());
    for (BoxIndex box = found; box != noBox; box = m_shape->tree->boxes[box].parent)
        path.prepend(m_shape->tree->labelOf(box));
    QString text = path.join(" › ");
    for (const auto &[label, ink, stroke] : found == noBox ? std::vector<MapLook::LegendEntry>() : m_look->legend)
        text += stroke == Stroke::Hidden && ink == m_look->boxes[found] ? '\n' + label : QString();
    QToolTip::showText(help->globalPos(), asTip(text), this);
    return true;
}

} // namespace fabricscope
