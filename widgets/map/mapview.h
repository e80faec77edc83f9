#pragma once

#include "widgets/map/mappainter.h"

#include <QWidget>

namespace fabricscope {

/// A map to pan and zoom. Boxes open as they grow. docs/window.md lists its gestures.
class MapView : public QWidget
{
    Q_OBJECT

public:
    explicit MapView(QWidget *parent = nullptr);

    /// The look belongs to that shape. The view stays where it is.
    void setMap(const std::shared_ptr<const MapShape> &shape, std::shared_ptr<const MapLook> look);
    const MapShape *shape() const { return m_shape.get(); }
    const MapLook *look() const { return m_look.get(); }

    /// Brings it into view if it is not.
    void setSelected(BoxIndex box);
    BoxIndex selected() const { return m_selected; }
    void open(BoxIndex box);
    void fit();
    void zoomBy(double factor, QPointF anchor);
    QRectF rectOf(BoxIndex box) const { return viewport().fromWorld.mapRect(m_shape->geometry.rects[box]); }
    /// The innermost that shows there.
    BoxIndex boxAt(QPointF point) const;

    /// All that the widget shows, for a file too.
    void paint(QPainter &painter) const;

Q_SIGNALS:
    void picked(fabricscope::BoxIndex box);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool event(QEvent *event) override;

private:
    MapViewport viewport() const;
    void moveTo(QPointF centre, double zoom);
    void panBy(QPointF pixels);
    void pick(BoxIndex box);
    BoxIndex neighbourOf(BoxIndex box, QPointF direction) const;

    std::shared_ptr<const MapShape> m_shape;
    std::shared_ptr<const MapLook> m_look;
    QRectF m_extent = MapGeometry::world; // of all the boxes
    QPointF m_centre = MapGeometry::world.center();
    double m_zoom = 1;
    BoxIndex m_selected = noBox;
    QPointF m_lastPoint;
    bool m_hasDragged = false;
    BoxIndex m_pressed = noBox;
};

} // namespace fabricscope
