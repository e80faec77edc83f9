#pragma once

#include "plot/map.h"

#include <QTransform>

#include <memory>

class QPainter;

namespace fabricscope {

/// A map's fixed shape.
struct MapShape
{
    std::shared_ptr<const MapTree> tree;
    MapGeometry geometry;
};

/// Has Graphviz order the outermost boxes, so it belongs on layoutWorker(). Throws Failure.
MapShape layOutMap(std::shared_ptr<const MapTree> tree);

struct MapViewport
{
    QRectF rect;
    QTransform fromWorld;
};

/// Whether a box of this size on the screen shows what is in it.
bool isOpen(const MapBox &box, const QRectF &onScreen);

/// Draws only what is in view and large enough to see.
void paintMap(QPainter &painter, const MapShape &shape, const MapLook &look, const MapViewport &viewport,
              BoxIndex selected);
/// In one line, from the left.
void paintLegend(QPainter &painter, const MapLook &look, const QRectF &rect);

} // namespace fabricscope
