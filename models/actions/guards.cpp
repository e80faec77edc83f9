#include "actions/guards.h"

#include "actions/nodecontrol.h"
#include "analysis/capacity/outages.h"
#include "analysis/daily/dependants.h"
#include "analysis/daily/watchrule.h"
#include "analysis/events.h"
#include "core/digest.h"
#include "core/text.h"
#include "sources/backends.h"

namespace fabricscope {

using namespace std::chrono_literals;

namespace {

constexpr Duration timeToUndo = 5min;

class Guard
{
public:
    Guard(const Cloud &cloud, const UserData &data, const Operator &scheduler, const NodeRequest &request, Time since)
        : m_cloud(cloud)
        , m_data(data)
        , m_scheduler(scheduler)
        , m_request(request)
        , m_since(since)
        , m_node(cloud.inventory().findNode(request.node))
        , m_listing(*listingOf(cloud, request.node, since))
    {
        for (const AuditEntry &entry : filed<AuditEntry>(data)) {
            if (entry.mayHaveActed())
                m_lastActions[entry.node] = entry;
        }
    }

    Proposal propose()
    {
        const AuditEntry last = valueOr(m_lastActions, m_listing.name);
        const bool isUndo = m_request.verb == NodeVerb::Undo;
        const bool drains = isUndo ? !last.drains : m_request.verb == NodeVerb::Drain;
        AuditEntry &action = m_proposal.action
            = {{},
               now(),
               drains,
               isUndo,
               m_listing.name,
               nameOf(m_scheduler.reader),
               m_request.reason.isEmpty() && isUndo ? Tr::tr("undo") : m_request.reason};
        for (const Job &job : m_cloud.jobsRunningAt(now())) {
            if (std::ranges::any_of(m_cloud.inventory().nodes[m_node].aliases
                                        + QStringList{m_listing.name, m_cloud.inventory().name(m_node)},
                                    [&job](const QString &name) { return job.ranOn(name); })) {
                addOnce(action.jobs, job.id);
                addOnce(action.tenants, job.tenant());
            }
        }
        m_proposal.state = m_listing.state;
        m_proposal.gpus = static_cast<int>(m_cloud.inventory().nodes[m_node].gpus.size());
        const bool isDrained = m_listing.state.contains("DRAIN");
        object(drains && isDrained, Tr::tr("It is drained already."));
        object(!drains && !isDrained, Tr::tr("It is not drained."));
        object(drains && action.reason.isEmpty(), Tr::tr("A drain needs a reason."));
        object(isUndo && (!last.time || last.isUndo || now() - *last.time > timeToUndo),
               Tr::tr("Only an action of the last five minutes can be undone. Drain or resume the node."));
        if (drains && !isDrained)
            checkCap();
        else if (!drains && isDrained && !isUndo)
            checkRecovery(
                std::max(last.drains ? last.time : std::nullopt, m_listing.reasonTime).value_or(firstSeenDrained()));
        const QStringList approved{
            drains ? "drain" : "resume", isUndo ? "undo" : "",    action.node, action.source, action.reason,
            action.jobs.join(','),       action.tenants.join(',')};
        m_proposal.code = sha256Of(approved.join('\n').toUtf8()).left(8);
        return m_proposal;
    }

private:
    void object(bool holds, const QString &refusal) { holds ? m_proposal.refusals.append(refusal) : void(); }

    Time firstSeenDrained() const
    {
        std::optional<Time> lastFine;
        Time first = now();
        const std::vector<Sourced<NodeRecord>> &states = m_cloud.inventory().nodes[m_node].states;
        for (const auto &[batch, record] : states)
            lastFine = record.state.contains("DRAIN") ? lastFine : std::max(lastFine, batch->info.observed);
        for (const auto &[batch, record] : states)
            first = batch->info.observed > lastFine ? std::min(first, *batch->info.observed) : first;
        return first;
    }

    /// Slurm's reasons also show what colleagues have drained from other cases.
    void checkCap()
    {
        QStringList out;
        for (const Node &node : m_cloud.inventory().nodes) {
            const NodeRecord *listed = listingOf(m_cloud, node.name, m_since);
            if (listed && listed->state.contains("DRAIN")
                && (listed->reason.startsWith(drainReasonPrefix)
                    || (m_lastActions.contains(listed->name) && m_lastActions[listed->name].drains)))
                out.append(listed->name);
        }
        object(out.size() >= m_scheduler.mostNodes,
               Tr::tr("The cap is %1 drained at once, and that is reached: %2.")
                   .arg(m_scheduler.mostNodes)
                   .arg(listBriefly(out)));
    }

    void checkRecovery(Time drained)
    {
        const Time free = drained + m_scheduler.cooldown;
        object(now() < free, Tr::tr("Its cooldown has %1 to go.").arg(durationText(free - now())));
        object(isOutOfService(QString(m_listing.state).remove("DRAIN")),
               Tr::tr("The scheduler has it as %1.").arg(m_listing.state));
        const std::vector<Component> parts = m_cloud.inventory().withParts(m_node);
        const TimeRange lately{now() - std::max<Duration>(m_scheduler.cooldown, 1min), now()};
        for (const Event &event : faultEventsOf(m_cloud, parts, lately))
            object(event.kind == Event::Kind::Xid && event.time > std::max(drained, lately.from),
                   Tr::tr("It fails the recovery check: %1.").arg(event.text));
        checkRules();
        const std::size_t reporting
            = m_cloud.telemetry()
                  .read(m_cloud.catalogue().find(u"gpu.temperature"), parts, {now() - 3min, now()})
                  .size();
        const std::size_t gpus = m_cloud.inventory().nodes[m_node].gpus.size();
        object(reporting > 0 && reporting < gpus,
               Tr::tr("It fails the recovery check: only %1 of its %2 GPUs report.").arg(reporting).arg(gpus));
        object(reporting == 0 && m_request.reason.isEmpty(),
               Tr::tr("No telemetry shows that it has recovered. Say which check it passed."));
    }

    /// A rule about a rack or a job counts only where it fires on this node.
    void checkRules()
    {
        std::vector<WatchRule> rules = rulesIn(m_data);
        for (WatchRule &rule : rules) {
            if (rule.scope.isEmpty())
                rule.scope = {m_cloud.inventory().name(m_node)};
        }
        const ComponentSet own(reachOf(m_cloud, {m_node}, now()));
        for (const RuleAlert &alert : alertsAt(m_cloud, rules, now()))
            object(
                std::ranges::any_of(alert.firings, [&own](const Firing &each) { return own.contains(each.component); }),
                Tr::tr("It fails the recovery check: %1.").arg(alert.rule.name));
    }

    const Cloud &m_cloud;
    const UserData &m_data;
    const Operator &m_scheduler;
    const NodeRequest &m_request;
    Time m_since;
    NodeId m_node;
    const NodeRecord &m_listing;
    std::map<QString, AuditEntry> m_lastActions; // by node
    Proposal m_proposal;
};

} // namespace

std::vector<FormField> AuditEntry::fields()
{
    return {
        {"time", Tr::tr("Time"), {}, &time},
        {"drains", {}, {}, &drains},
        {"undo", {}, {}, &isUndo},
        {"node", Tr::tr("Node"), {}, &node},
        {"source", Tr::tr("Source"), {}, &source},
        {"reason", Tr::tr("Reason"), {}, &reason},
        {"jobs", Tr::tr("Jobs"), {}, &jobs},
        {"tenants", Tr::tr("Tenants"), {}, &tenants},
        {"result", Tr::tr("Result"), {}, oneOf(result, {"attempted", "verified", "unverified", "failed", "refused"})},
        {"detail", Tr::tr("Detail"), {}, &detail}};
}

const NodeRecord *listingOf(const Cloud &cloud, const QString &node, Time since)
{
    const NodeId id = cloud.inventory().findNode(node);
    const Sourced<NodeRecord> *latest = nullptr;
    for (const Sourced<NodeRecord> &state :
         id ? std::span(cloud.inventory().nodes[id].states) : std::span<const Sourced<NodeRecord>>()) {
        const BatchInfo &info = state.batch->info;
        if (info.received >= since && (!latest || info.received >= latest->batch->info.received))
            latest = &state;
    }
    return latest ? &latest->record : nullptr;
}

Proposal propose(const Cloud &cloud, const UserData &data, const Operator &scheduler, const NodeRequest &request,
                 Time since)
{
    return Guard(cloud, data, scheduler, request, since).propose();
}

} // namespace fabricscope
