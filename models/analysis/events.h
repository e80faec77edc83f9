#pragma once

#include "cloud/cloud.h"
#include "plot/lane.h"

namespace fabricscope {

/// Its start and its end.
std::vector<Event> eventsOf(const Job &job);

/// Xids, links that went down, and alerts that began to fire. Some may be from just before the window.
std::vector<Event> faultEventsOf(const Cloud &cloud, const std::vector<Component> &components, TimeRange window);
/// Those, and changes to configs and between captures of the fabric.
std::vector<Event> eventsOf(const Cloud &cloud, const std::vector<Component> &components, TimeRange window);

/// When the cabling or forwarding tables were observed, in order.
std::vector<Time> captureTimes(const Cloud &cloud);

} // namespace fabricscope
