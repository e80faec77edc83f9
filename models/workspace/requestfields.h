#pragma once

#include "analysis/capacity/request.h"

namespace fabricscope {

/// The parts of a request that are typed. Each may be empty.
struct RequestFields
{
    QString type;
    QString gpuMemory;
    QString memory;
    QString partition;
    QString tenant;
    QString reservation;
    QString duration;
};

/// Throws Failure for one that cannot be read, or that names nothing in the case.
Request withFields(const Cloud &cloud, Request request, const RequestFields &fields);

} // namespace fabricscope
