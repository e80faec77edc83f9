#pragma once

#include "config/changes.h"

namespace fabricscope::config {

/// Two configs, and how they differ.
struct Comparison
{
    QString device;
    QString beforeTitle;
    QString afterTitle;
    std::shared_ptr<const Tree> before;
    std::shared_ptr<const Tree> after;
    Devices devices = Devices::Same;
    IgnoreRules rules;
    Changes changes;

    Matcher matcher() const { return {*before, *after, devices}; }
};

} // namespace fabricscope::config
