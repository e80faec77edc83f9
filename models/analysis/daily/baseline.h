#pragma once

#include "analysis/incident/journalrows.h"
#include "cloud/cloud.h"

namespace fabricscope {

/// One signal over one class of equivalent hosts or paths.
struct Spread
{
    QString group;
    QString signal;
    std::int64_t series = 0;
    double p50 = 0;
    double p95 = 0;
    double p99 = 0;
};

/// What a healthy window looked like, and under which conditions.
struct Baseline
{
    QString name;
    TimeRange window;
    double variancePercent = 10;
    std::int64_t nodeCount = 0;
    QString placement;
    QString routing;
    QStringList versions;
    QStringList maintenance;
    std::vector<Spread> spreads;
};

struct Deviation
{
    enum class Verdict { Within, Differs, Worse };

    Spread expected;
    Spread measured;
    Verdict verdict = Verdict::Within;
};

/// Throws Failure if nothing was sampled then.
Baseline takeBaseline(const Cloud &cloud, const QString &name, TimeRange window, double variancePercent);
/// Of the classes that both have, the worst first.
std::vector<Deviation> compareWith(const Cloud &cloud, const Baseline &baseline,
                                   const std::vector<Component> &components, TimeRange window);
/// It changes when any cable does.
QString topologyRevisionOf(const Cloud &cloud, Time moment);

} // namespace fabricscope
