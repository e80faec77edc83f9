#include "analysis/drift/drift.h"

#include "analysis/jobpath.h"
#include "core/digest.h"

namespace fabricscope {

namespace {

/// Who runs on a component, or can cross it.
class Users
{
public:
    Users(const Cloud &cloud, Time moment)
        : m_inventory(cloud.inventory())
        , m_fabric(cloud.networkAt(moment).fabric)
        , m_byLink(
              jobsByLink(cloud, moment, findRouting(cloud, moment, RoutingMode::Unknown).mode, RailScope::SameRail))
        , m_byNode(m_inventory.nodes.size())
    {
        for (const RunningJob &job : runningJobs(cloud, moment)) {
            for (const AllocatedNode &held : job.nodes)
                m_byNode[held.node].append(job.id);
        }
    }

    QStringList of(const std::vector<Component> &components) const
    {
        std::set<QString> jobs;
        for (const Component whole : components) {
            for (const Component part : whole.node() ? std::vector{whole} : m_inventory.withParts(whole)) {
                const Attachment far = part.port() ? m_fabric.at(part.port()) : Attachment();
                // A node's storage link serves its jobs, though it is on no path between their GPUs.
                const NodeId node = m_inventory.nodeOf(part) ? m_inventory.nodeOf(part) : m_inventory.nodeOf(far.peer);
                for (const QStringList &ids :
                     {far.link ? m_byLink[far.link] : QStringList(), node ? m_byNode[node] : QStringList()})
                    jobs.insert(ids.begin(), ids.end());
            }
        }
        return {jobs.begin(), jobs.end()};
    }

private:
    const Inventory &m_inventory;
    const Fabric &m_fabric;
    IdVector<LinkId, QStringList> m_byLink;
    IdVector<NodeId, QStringList> m_byNode;
};

} // namespace

Drift findDrift(const Cloud &cloud, const DriftDecisions &decisions, const DriftQuestion &question)
{
    Drift drift;
    const std::optional<JobPath> path = question.job.isEmpty()
        ? std::nullopt
        : std::optional(findJobPath(cloud, {.id = question.job, .moment = question.moment, .listsOtherJobs = false}));
    const Time moment = path ? path->allocation.moment : question.moment.value_or(TimeRange::always().to);
    findConfigDrift(cloud, decisions, moment, drift);
    checkRoce(cloud, moment, path ? endsOf(path->links) : std::vector<Component>(), drift);
    checkCabling(cloud, moment, drift);
    checkBgp(cloud, moment, drift);

    const Lazy<Users> users;
    const auto complete = [&](auto &findings) {
        for (DriftFinding &finding : findings) {
            finding.id = sha256Of(finding.id.toUtf8()).left(8);
            finding.acceptance = decisions.acceptanceOf(finding.id);
            std::erase(finding.components, Component());
            if (!finding.components.empty())
                finding.jobs
                    = users.get([&] { return Users(cloud, path || question.moment ? moment : cloud.defaultMoment()); })
                          .of(finding.components);
        }
        if (path)
            std::erase_if(findings, [id = familyOf(path->allocation.job.id)](const DriftFinding &finding) {
                return !finding.jobs.contains(id);
            });
        std::ranges::stable_sort(findings, std::greater<>(), [](const DriftFinding &finding) {
            return std::tuple(!finding.isAccepted(), finding.weight, finding.jobs.size());
        });
    };
    complete(drift.config);
    complete(drift.cabling);
    return drift;
}

} // namespace fabricscope
