#pragma once

#include "analysis/path.h"
#include "analysis/routing.h"

namespace fabricscope {

/// Answers any number of questions about paths at one moment.
class PathFinder
{
public:
    PathFinder(const Cloud &cloud, std::optional<Time> moment, RoutingMode stated);

    Time moment() const { return m_moment; }
    const Routing &routing() const { return m_routing; }

    /// Throws Failure if a name means no one cabled port.
    PathAnswer find(const QString &from, const QString &to);

private:
    const Cloud &m_cloud;
    Time m_moment;
    Routing m_routing;
    Router m_router;
};

} // namespace fabricscope
