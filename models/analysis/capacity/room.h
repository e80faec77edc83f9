#pragma once

#include "analysis/capacity/fitter.h"

namespace fabricscope {

/// Jobs whose end would let a request fit.
struct Room
{
    std::vector<const Holder *> jobs;
    QString domain;
    bool isFewest = true; // false where the search was cut short, and fewer may do
};

/// Nothing if no number of them would. The fitter is left as it was.
std::optional<Room> findRoom(Fitter &fitter, const std::vector<Domain> &domains);

/// If jobs run to their time limits, drains last and no other job starts. Nothing if that never makes room.
std::optional<Time> earliestFit(Fitter fitter, const Pool &pool);

} // namespace fabricscope
