#pragma once

#include "analysis/drift/findings.h"
#include "analysis/drift/history.h"

namespace fabricscope {

/// "running", "saved", "intended" or "golden"
QString roleText(const ConfigVersion &version);
/// What shows the finding on another of its devices.
std::pair<QString, QString> referencesFor(const ConfigFinding &finding, const QString &device);
/// "leaf1@12"
QString referenceTo(const ConfigFile &file, const ConfigVersion &version);

/// Each is DEVICE, or DEVICE@ and then running, saved, previous, intended, golden, consensus, a tag, a time or a
/// version's number. There is a comparison for each kind of file that both have. Throws Failure.
std::vector<config::Comparison> compareReferences(const Cloud &cloud, const DriftDecisions &decisions,
                                                  const QString &before, const QString &after, Time moment,
                                                  const QTimeZone &zone);

} // namespace fabricscope
