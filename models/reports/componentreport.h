#pragma once

#include "cloud/cloud.h"
#include "reports/document.h"

namespace fabricscope {

/// That of its node, or else of its switch.
Location locationOf(const Inventory &inventory, Component component);

/// What a component is, what else it is called, what it is connected to and who uses it, at one moment.
Document componentReport(const Cloud &cloud, Component component, Time moment, const QTimeZone &zone);

/// That, or a job's facts, for whatever `name` names. Throws Failure if it names nothing.
Document selectionReport(const Cloud &cloud, const QString &name, Time moment, const QTimeZone &zone);

/// Each signal of the component and its parts, with its lowest, mean, highest and last reading.
Table signalTable(const Cloud &cloud, Component component, TimeRange range);

} // namespace fabricscope
