#pragma once

#include "analysis/daily/concern.h"

namespace fabricscope {

/// Makes one exception of each fault's signs, and gives each its id, words, jobs and weight.
std::vector<Concern> foldConcerns(const Cloud &cloud, Time moment, std::vector<Concern> found);

} // namespace fabricscope
