#pragma once

#include "analysis/focus.h"
#include "widgets/graphlayout.h"

namespace fabricscope {

/// The links, folded to fit a pane, with those in focus lit and those whose errors rise marked.
Graph drawLinks(const Cloud &cloud, Time moment, const std::vector<UsedLink> &links, const LinkErrors &errors,
                const Focus &focus);

} // namespace fabricscope
