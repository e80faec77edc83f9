#pragma once

#include "analysis/jobpath.h"
#include "analysis/jobtraffic.h"

namespace fabricscope {

/// The jobs that depend on components at one moment: that run on them, mount them or can cross them.
class Dependants
{
public:
    Dependants(const Cloud &cloud, Time moment);

    QStringList jobsOn(const std::vector<Component> &components) const;
    int gpusOf(const QStringList &jobs) const;
    /// Those of the jobs, or if that is more, those of the components' own nodes.
    int gpusExposed(const std::vector<Component> &components, const QStringList &jobs) const;

private:
    void add(Component component, QSet<QString> &jobs) const;

    const Cloud &m_cloud;
    Time m_moment;
    std::vector<RunningJob> m_jobs;
    QHash<QString, int> m_gpus;
    IdVector<NodeId, std::vector<std::pair<const RunningJob *, const AllocatedNode *>>> m_onNode;
    Lazy<std::shared_ptr<const IdVector<LinkId, QStringList>>> m_onLink;
};

/// With their parts, a facility's members, and the far ends of their links.
std::vector<Component> reachOf(const Cloud &cloud, const std::vector<Component> &components, Time moment);
/// Components and facilities, or host lists of them. Throws Failure.
std::vector<Component> componentsNamed(const Cloud &cloud, const QStringList &names, Time moment);

} // namespace fabricscope
