#include "analysis/pathfinder.h"

namespace fabricscope {

PathFinder::PathFinder(const Cloud &cloud, std::optional<Time> moment, RoutingMode stated)
    : m_cloud(cloud)
    , m_moment(moment.value_or(cloud.defaultMoment()))
    , m_routing(findRouting(cloud, m_moment, stated))
    , m_router(cloud.inventory(), cloud.networkAt(m_moment), m_routing.mode)
{
}

PathAnswer PathFinder::find(const QString &from, const QString &to)
{
    const PortId source = findEndpoint(m_cloud, from, m_moment);
    PathAnswer answer = tracePath(m_router, source, findEndpoint(m_cloud, to, m_moment));
    noteLaterEvidence(m_cloud.networkAt(m_moment), m_moment, answer.findings);
    return answer;
}

} // namespace fabricscope
