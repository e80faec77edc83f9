#pragma once

#include "reports/document.h"
#include "workspace/pull.h"

namespace fabricscope {

/// What a trial pull of the last few minutes found. Nothing of it is kept.
struct SourceTest
{
    struct Gap
    {
        QString signal;
        QString remedy;
    };

    PullResult pulled;
    QString found; // "128 nodes, 1,024 GPUs, …"
    std::vector<Gap> gaps;
    std::int64_t samplesPerHour = 0;
};

/// Throws Failure for sources that cannot be asked at all.
SourceTest testSources(const std::vector<SourceConfig> &sources, const Progress &progress);
Document testReport(const SourceTest &test);

} // namespace fabricscope
