#pragma once

#include "core/units.h"
#include "plot/curve.h"

class QPainter;
class QRect;

namespace fabricscope {

/// Has Qt Charts draw a value axis to the left of `plot`, and its grid lines across it.
void paintValueAxis(QPainter &painter, const QRect &plot, Extent values, Unit unit);

} // namespace fabricscope
