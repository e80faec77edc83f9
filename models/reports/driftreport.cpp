#include "reports/driftreport.h"

#include "analysis/drift/references.h"
#include "core/text.h"
#include "reports/componentreport.h"

namespace fabricscope {

namespace {

constexpr qsizetype mostListed = 12;

QString basesText(const ConfigFinding &finding)
{
    const QStringList titles{Tr::tr("earlier"), Tr::tr("intended"), Tr::tr("golden"),    Tr::tr("saved"),
                             Tr::tr("fleet"),   Tr::tr("far end"),  Tr::tr("job's path")};
    QStringList texts;
    for (const ConfigFinding::Basis basis : finding.bases)
        texts.append(titles.at(static_cast<int>(basis)));
    return texts.join(", ");
}

QString kindText(CablingFinding::Kind kind)
{
    return QStringList{Tr::tr("Swapped pair"),     Tr::tr("Miswired"),       Tr::tr("Wrong rail"),
                       Tr::tr("Missing device"),   Tr::tr("BGP down"),       Tr::tr("Missing link"),
                       Tr::tr("Slow link"),        Tr::tr("Unplanned link"), Tr::tr("Plan conflict"),
                       Tr::tr("Unplanned device"), Tr::tr("Stale record")}
        .at(static_cast<int>(kind));
}

QString severityText(const DriftFinding &finding)
{
    return finding.isAccepted()  ? Tr::tr("Accepted")
        : finding.weight >= 0.7  ? Tr::tr("High")
        : finding.weight >= 0.35 ? Tr::tr("Medium")
                                 : Tr::tr("Low");
}

QString jobCount(const DriftFinding &finding)
{
    return finding.jobs.isEmpty() ? QString() : countText(finding.jobs.size());
}

void addCommonFacts(Facts &facts, const DriftFinding &finding, const QTimeZone &zone)
{
    facts.add(Tr::tr("Jobs on it"), firstTextsOf(finding.jobs, mostListed, Text::Refers::Job));
    if (finding.acceptance)
        facts.add(finding.isAccepted() ? Tr::tr("Accepted") : Tr::tr("Was accepted"),
                  Tr::tr("until %1: %2")
                      .arg(localText(finding.acceptance->until, zone, "d MMM yyyy HH:mm"), finding.acceptance->reason));
    facts.add(Tr::tr("Id"), finding.id);
}

QString sourced(const QString &text, const QString &source)
{
    return source.isEmpty() ? text : QString("%1 (%2)").arg(text, source);
}

} // namespace

Paragraph driftHeadline(const Drift &drift)
{
    std::vector<const DriftFinding *> open;
    const auto gather = [&open](const auto &findings) {
        for (const DriftFinding &finding : findings) {
            if (!finding.isAccepted())
                open.push_back(&finding);
        }
    };
    gather(drift.config);
    gather(drift.cabling);
    if (open.empty()) {
        return {drift.deviceCount + drift.plannedCables == 0
                    ? Tr::tr("The case has no configs and no cabling plan, and no link is slow or on the wrong rail.")
                    : Tr::tr("No drift shows in %1 and %2.")
                          .arg(counted(drift.deviceCount, Tr::tr("%1 device's config"), Tr::tr("%1 devices' configs")),
                               counted(drift.plannedCables, Tr::tr("%1 planned cable"), Tr::tr("%1 planned cables")))};
    }
    std::ranges::stable_sort(open, std::greater<>(), &DriftFinding::weight);
    QString text = open.front()->summary + '.';
    if (open.size() > 1)
        text += ' ' + open[1]->summary + '.';
    if (open.size() > 2)
        text += ' '
            + counted(open.size() - 2, Tr::tr("There is %1 more finding."), Tr::tr("There are %1 more findings."));
    return {text, open.front()->weight >= 0.7 ? Tone::Alarm : Tone::Warning};
}

std::vector<Paragraph> driftCaveats(const Drift &drift)
{
    std::vector<Paragraph> caveats;
    if (drift.ignoredChanges > 0)
        caveats.push_back({counted(drift.ignoredChanges, Tr::tr("%1 change is ignored by the site's rules."),
                                   Tr::tr("%1 changes are ignored by the site's rules.")),
                           Tone::Quiet});
    if (!drift.notChecked.isEmpty())
        caveats.push_back({Tr::tr("Not checked: %1.").arg(drift.notChecked.join("; ")), Tone::Quiet});
    return caveats;
}

Table configTable(const Drift &drift, const QTimeZone &zone)
{
    Table table{{{Tr::tr("Weight")},
                 {Tr::tr("Section")},
                 {Tr::tr("Against", "compared with")},
                 {Tr::tr("Since")},
                 {Tr::tr("Jobs"), true},
                 {Tr::tr("Finding")}}};
    for (const ConfigFinding &finding : drift.config)
        table.rows.push_back({severityText(finding), titleOf(finding.change.topic), basesText(finding),
                              finding.time ? localText(*finding.time, zone, "d MMM HH:mm") : QString(),
                              jobCount(finding), finding.summary});
    return table;
}

Table cablingTable(const Drift &drift)
{
    Table table{{{Tr::tr("Weight")}, {Tr::tr("Kind")}, {Tr::tr("Jobs"), true}, {Tr::tr("Finding")}}};
    for (const CablingFinding &finding : drift.cabling)
        table.rows.push_back({severityText(finding), kindText(finding.kind), jobCount(finding), finding.summary});
    return table;
}

Table workList(const Inventory &inventory, const Drift &drift)
{
    Table table{{{Tr::tr("Done")},
                 {Tr::tr("Kind")},
                 {Tr::tr("Racks")},
                 {Tr::tr("What to do")},
                 {Tr::tr("Should be")},
                 {Tr::tr("According to")},
                 {Tr::tr("Is")},
                 {Tr::tr("Seen in")},
                 {Tr::tr("Running jobs"), true},
                 {Tr::tr("Id")}}};
    for (const CablingFinding &finding : drift.cabling) {
        QStringList racks;
        for (const Component part : finding.components)
            addOnce(racks, locationOf(inventory, part).rack);
        racks.removeAll(QString());
        if (!finding.isAccepted())
            table.rows.push_back({{},
                                  kindText(finding.kind),
                                  racks.join(' '),
                                  finding.action,
                                  finding.intended,
                                  finding.intendedSource,
                                  finding.observed,
                                  finding.observedSource,
                                  jobCount(finding),
                                  finding.id});
    }
    return table;
}

Table driftMatrix(const Cloud &cloud, const Drift &drift)
{
    using config::Topic;
    std::set<Topic> topics{Topic::Pfc,     Topic::Mtu,    Topic::QosMap, Topic::Ecn,       Topic::Link,
                           Topic::Routing, Topic::Filter, Topic::Vlan,   Topic::Management};
    std::map<QString, std::map<Topic, int>> counts;
    std::map<QString, double> weights;
    for (const ConfigFinding &finding : drift.config) {
        for (const QString &device : finding.isAccepted() ? QStringList() : finding.devices) {
            topics.insert(finding.change.topic);
            ++counts[device][finding.change.topic];
            weights[device] += finding.weight;
        }
    }
    QStringList devices;
    for (const ConfigFile &file : cloud.configs().files()) {
        if (devices.isEmpty() || devices.back() != file.device)
            devices.append(file.device);
    }
    std::ranges::stable_sort(devices, std::greater<>(),
                             [&weights](const QString &device) { return valueOr(weights, device); });
    Table table{{{Tr::tr("Device")}}};
    for (const Topic topic : topics)
        table.columns.push_back({titleOf(topic), true});
    table.columns.emplace_back();
    for (const QString &device : std::as_const(devices)) {
        std::vector<Text> &row = table.rows.emplace_back(1, device);
        for (const Topic topic : topics)
            row.emplace_back(counts[device].contains(topic) ? "● " + QString::number(counts[device][topic]) : "·");
        row.emplace_back();
    }
    return table;
}

Table versionTable(const Cloud &cloud, const DriftDecisions &decisions, const QString &device, const QTimeZone &zone)
{
    Table table{{{Tr::tr("Version")},
                 {Tr::tr("Dialect")},
                 {Tr::tr("Is")},
                 {Tr::tr("Time")},
                 {Tr::tr("Tag")},
                 {Tr::tr("Source")}}};
    for (const ConfigFile &file : cloud.configs().files()) {
        if (!device.isEmpty() && file.device.compare(device, Qt::CaseInsensitive) != 0)
            continue;
        for (const ConfigVersion &version : file.versions | std::views::reverse) {
            table.rows.push_back({referenceTo(file, version), titleOf(version.dialect), roleText(version),
                                  version.time() ? localText(*version.time(), zone) : Tr::tr("undated"),
                                  decisions.tagOf(version), version.batch->info.source});
        }
    }
    return table;
}

Document detailsOf(const ConfigFinding &finding, const QTimeZone &zone)
{
    Facts facts;
    facts.add(Tr::tr("Differs from"), basesText(finding));
    facts.add(Tr::tr("Since"), finding.time ? localText(*finding.time, zone) : QString());
    facts.add(Tr::tr("Devices"),
              firstTextsOf(finding.devices, mostListed,
                           finding.components.empty() ? Text::Refers::Nothing : Text::Refers::Component));
    facts.add(
        Tr::tr("Ports"),
        firstTextsOf(finding.ports, 4, finding.components.empty() ? Text::Refers::Nothing : Text::Refers::Component));
    facts.add(Tr::tr("Section"), finding.change.path.join(" › "));
    facts.add(Tr::tr("Expected"), finding.change.before.value_or(Tr::tr("nothing")).left(400));
    facts.add(Tr::tr("Running"), finding.change.after.value_or(Tr::tr("nothing")).left(400));
    addCommonFacts(facts, finding, zone);
    return {Heading{titleOf(finding.change.topic)}, Paragraph{finding.summary + '.'}, facts};
}

Document detailsOf(const CablingFinding &finding, const QTimeZone &zone)
{
    Facts facts;
    facts.add(Tr::tr("What to do"), finding.action);
    facts.add(Tr::tr("Should be"), sourced(finding.intended, finding.intendedSource));
    facts.add(Tr::tr("Is"), sourced(finding.observed, finding.observedSource));
    facts.add(Tr::tr("Look at"),
              textsOf(finding.places,
                      std::ssize(finding.components) == finding.places.size() ? Text::Refers::Component
                                                                              : Text::Refers::Nothing));
    addCommonFacts(facts, finding, zone);
    return {Heading{kindText(finding.kind)}, Paragraph{finding.summary + '.'}, facts};
}

} // namespace fabricscope
