#include "analysis/incident/walk.h"

#include "analysis/comparison.h"

#include <QRegularExpression>

namespace fabricscope {

namespace {

QString filledIn(const QString &text, const Subjects &subjects)
{
    static const QRegularExpression placeholder(R"(\{(\w+)\})");
    // These go inside quotes and lists, so a name that a shell could act on is left for the user to type.
    static const QRegularExpression harmless(R"(\A\w[\w./+-]*\z)");
    const QMap<QString, QString> values{{"job", subjects.job},
                                        {"node", subjects.node},
                                        {"good", subjects.goodNode},
                                        {"adapter", subjects.adapter},
                                        {"gpu", subjects.gpu}};
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        if (const QString value = values.value(match.captured(1)); harmless.match(value).hasMatch()) {
            result += text.mid(copied, match.capturedStart() - copied) + value;
            copied = match.capturedEnd();
        }
    }
    return result + text.mid(copied);
}

NodeProfile hostEvidenceOf(const Cloud &cloud, const QString &name, const QStringList &formats)
{
    const NodeId node = cloud.inventory().findNode(name);
    NodeProfile profile = node ? factsOf(cloud, node, TimeRange::always().to) : NodeProfile();
    std::erase_if(profile.facts, [&](const auto &fact) { return !formats.contains(fact.second.format); });
    std::erase_if(profile.formats, [&](const QString &format) { return !formats.contains(format); });
    return profile;
}

void judge(const Cloud &cloud, const Subjects &subjects, WalkedStep &walked)
{
    constexpr double leastWeight = 0.5;
    const NodeProfile node = hostEvidenceOf(cloud, subjects.node, walked.step.reads);
    const NodeProfile good = hostEvidenceOf(cloud, subjects.goodNode, walked.step.reads);
    if (node.formats.empty())
        return;
    walked.findings = good.formats.empty() ? faultsOf(node) : differencesBetween(cloud.catalogue(), node, good);
    std::erase_if(walked.findings, [](const Difference &each) { return each.weight < leastWeight; });
    // A bandwidth says nothing until there is a good one to set it against.
    const bool lacksReference = std::ranges::any_of(node.facts, [&good](const auto &fact) {
        return fact.first.property == Property::Bandwidth && !good.facts.contains(fact.first);
    });
    const bool hasNeeded = walked.step.needs.isEmpty() || std::ranges::any_of(node.facts, [&walked](const auto &fact) {
                               return fact.first.detail.contains(walked.step.needs);
                           });
    if (!walked.findings.empty() || (hasNeeded && !lacksReference))
        walked.evidencePasses = walked.findings.empty();
}

} // namespace

Subjects subjectsOf(const Cloud &cloud, const Diagnosis *diagnosis, TimeRange window, const QString &node)
{
    const Inventory &inventory = cloud.inventory();
    Subjects subjects;
    Component near = node.isEmpty() ? Component() : cloud.findComponent(node, window.to);
    if (diagnosis) {
        const JobPath &path = diagnosis->path;
        const Fabric &fabric = cloud.networkAt(path.allocation.moment).fabric;
        subjects.job = path.allocation.job.id;
        for (const Component part :
             diagnosis->suspects.empty() ? std::vector<Component>() : diagnosis->suspects.front().components) {
            const DeviceId device = inventory.deviceOf(part);
            const auto below = std::ranges::find_if(path.links, [&](const UsedLink &link) {
                return inventory.nodeOf(link.lower) && fabric.at(link.lower).peerDevice == device;
            });
            if (!near)
                near = inventory.nodeOf(part) ? part : below == path.links.end() ? Component() : below->lower;
        }
        if (!near && !path.allocation.nodes.empty())
            near = path.allocation.nodes.front().node;
    }
    const NodeId id = inventory.nodeOf(near);
    if (!id)
        return subjects;
    const Rails &rails = cloud.networkAt(window.to).rails;
    subjects.node = inventory.name(id);
    subjects.goodNode = compareNode(cloud, subjects.node, {}, window).reference;
    const std::vector<GpuId> &gpus = inventory.nodes[id].gpus;
    const auto paired = std::ranges::find_if(
        gpus, [&](GpuId gpu) { return near == Component(gpu) || near == Component(rails.affinityOf(gpu).port); });
    const GpuId gpu = paired != gpus.end() ? *paired : gpus.empty() ? GpuId() : gpus.front();
    const PortId port = near.port() || !gpu ? near.port() : rails.affinityOf(gpu).port;
    subjects.gpu = gpu ? QString::number(inventory.gpus[gpu].index) : QString();
    subjects.adapter = port ? inventory.devices[inventory.ports[port].device].name : QString();
    return subjects;
}

const WalkedStep *Walk::lastPassed() const
{
    const auto first
        = std::ranges::find_if(steps, [](const WalkedStep &each) { return !each.record || !each.record->hasPassed; });
    return first == steps.begin() ? nullptr : &*std::prev(first);
}

const WalkedStep &Walk::find(const QString &id) const
{
    QStringList ids;
    for (const WalkedStep &each : steps) {
        if (each.step.id == id)
            return each;
        ids.append(each.step.id);
    }
    refuse(Tr::tr("The runbook has no step \"%1\". Its steps are %2.").arg(id, ids.join(", ")));
}

Entry Walk::entryFor(const QString &id, std::optional<bool> hasPassed, std::optional<Decision> decision) const
{
    const WalkedStep &walked = find(id);
    hasPassed = hasPassed ? hasPassed : walked.evidencePasses;
    if (!hasPassed)
        refuse(Tr::tr("The case's evidence does not tell whether this step passed. Say which it was, or add the "
                      "output of its command from the node and from a good one."));
    return {.kind = Entry::Kind::Step,
            .time = now(),
            .text = walked.step.layer,
            .subjects = {id, subjects.node},
            .hasPassed = *hasPassed,
            .decision = decision.value_or(*hasPassed ? Decision::Continue : walked.step.onFailure)};
}

Walk walkRunbook(const Cloud &cloud, const Subjects &subjects, const std::vector<Entry> &entries)
{
    Walk walk{subjects};
    for (const RunbookStep &step : orFail(parseRunbook(settingOf(cloud.settings(), SettingRecord::Kind::Runbook)))) {
        WalkedStep &walked = walk.steps.emplace_back(step);
        walked.step.command = filledIn(step.command, subjects);
        walked.step.passes = filledIn(step.passes, subjects);
        judge(cloud, subjects, walked);
        for (const Entry &entry : entries) {
            if (entry.kind == Entry::Kind::Step && entry.subjects.value(0) == step.id)
                walked.record = entry;
        }
    }
    return walk;
}

} // namespace fabricscope
