#pragma once

#include "core/timestamp.h"

namespace fabricscope {

struct TimeTick
{
    Time time;
    QString label;
};

/// At most `most` round times of the zone's clock.
std::vector<TimeTick> timeTicks(TimeRange view, const QTimeZone &zone, int most);

/// `view` made `factor` times as long, with `anchor` staying where it is.
TimeRange zoomed(TimeRange view, Time anchor, double factor);
/// `view` moved, and if need be cut, to lie within `bounds`.
TimeRange confined(TimeRange view, TimeRange bounds);

} // namespace fabricscope
