#pragma once

#include "analysis/diagnosis/suspects.h"

namespace fabricscope {

/// With %1 for the place.
QString sentenceFor(Cause cause);
/// A link by its two ends; else the first few names.
QString placeOf(const Inventory &inventory, const std::vector<Component> &parts);
QString placeOf(const Inventory &inventory, const Suspect &suspect);
QString statementOf(const Inventory &inventory, const Suspect &suspect);
/// A read-only command, with where to run it as a comment.
QString nextCheckFor(const Cloud &cloud, const Suspect &suspect);

} // namespace fabricscope
