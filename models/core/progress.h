#pragma once

#include "core/error.h"

#include <functional>
#include <stop_token>

namespace fabricscope {

/// What long work is given: a way to report how far it is, and to learn that it should stop.
struct Progress
{
    std::stop_token stop;
    std::function<void(const QString &stage, double fraction)> listener;

    void checkStop() const
    {
        if (stop.stop_requested())
            fail(Error::Kind::Cancelled, {}, Tr::tr("Cancelled. The case is as it was."));
    }

    void report(const QString &stage, double fraction) const
    {
        checkStop();
        if (listener)
            listener(stage, fraction);
    }

    /// For a step that takes up the stretch from `from` to `to` of this work.
    Progress part(double from, double to) const
    {
        return {stop, [whole = listener, from, to](const QString &stage, double fraction) {
                    if (whole)
                        whole(stage, from + fraction * (to - from));
                }};
    }
};

template <class Count>
double fractionOf(Count done, Count total)
{
    return total > 0 ? static_cast<double>(done) / static_cast<double>(total) : 0.0;
}

} // namespace fabricscope
