#include "workspace/daily/engineeringrecord.h"

#include "analysis/capacity/pool.h"
#include "analysis/daily/baselinefile.h"
#include "analysis/daily/plans.h"
#include "analysis/daily/versions.h"
#include "analysis/nodeprofile.h"
#include "core/hostlist.h"
#include "core/savefile.h"
#include "core/text.h"
#include "reports/csv.h"
#include "reports/daily/filedreport.h"
#include "workspace/daily/nodeactions.h"

#include <QDir>

namespace fabricscope {

namespace {

QString sortedCsv(Table table)
{
    std::ranges::stable_sort(table.rows, [](const std::vector<Text> &a, const std::vector<Text> &b) {
        return std::ranges::lexicographical_compare(a, b, naturalLess, &Text::content, &Text::content);
    });
    return toCsv(table);
}

QString serialOf(const Inventory &inventory, Component component)
{
    const auto found = inventory.assets.find(component);
    return found == inventory.assets.end()
        ? QString()
        : std::ranges::max(found->second, {}, [](const auto &each) { return each.batch->info.observed; }).record.serial;
}

Table cables(const Inventory &inventory, const Fabric &fabric)
{
    Table table{{{"port"}, {"peer"}, {"rate"}, {"serial"}}};
    for (const Link &link : fabric.links()) {
        const QString serial = serialOf(inventory, link.a);
        table.rows.push_back({inventory.name(link.a), inventory.name(link.b), link.rate,
                              serial.isEmpty() ? serialOf(inventory, link.b) : serial});
    }
    return table;
}

Table hosts(const Cloud &cloud)
{
    const Inventory &inventory = cloud.inventory();
    const auto pool = poolOf(cloud);
    Table table{{{"node"}, {"rack"}, {"serial"}, {"gpus"}, {"model"}, {"gpu_serials"}, {"adapters"}, {"partitions"}}};
    for (const NodeId id : inventory.nodes.ids()) {
        const Node &node = inventory.nodes[id];
        QStringList serials;
        QStringList adapters;
        for (const GpuId gpu : node.gpus)
            serials.append(inventory.gpus[gpu].serial);
        for (const DeviceId adapter : node.adapters)
            adapters.append(inventory.devices[adapter].name);
        table.rows.push_back({node.name, node.location.rack, serialOf(inventory, id),
                              QString::number(pool->nodes[id].gpus), pool->nodes[id].model, serials.join(' ').trimmed(),
                              adapters.join(' '), pool->nodes[id].partitions.join(' ')});
    }
    return table;
}

Table firmware(const Cloud &cloud, Time moment)
{
    Table table{{{"what"}, {"version"}, {"count"}, {"nodes"}}};
    for (const VersionInUse &each : versionsAt(cloud, moment)) {
        QStringList names;
        for (const NodeId node : each.nodes)
            names.append(cloud.inventory().name(node));
        table.rows.push_back({each.what, each.version, QString::number(names.size()), foldHostList(names)});
    }
    return table;
}

Table validation(const Cloud &cloud, const Journal &journal)
{
    Table table{{{"node"}, {"check"}, {"result"}}};
    for (const NodeId node : cloud.inventory().nodes.ids()) {
        for (const auto &[key, value] : factsOf(cloud, node, cloud.defaultMoment()).facts) {
            if (const PropertyTraits traits = traitsOf(key.property);
                traits.kind == PropertyTraits::Kind::Measurement || traits.kind == PropertyTraits::Kind::Fault)
                table.rows.push_back({cloud.inventory().name(node),
                                      QStringList{traits.title, key.part, key.detail}.join(' ').simplified(),
                                      value.text});
        }
    }
    for (const Entry &entry : journal.entries()) {
        if (entry.kind == Entry::Kind::Step)
            table.rows.push_back({entry.subjects.value(1), entry.subjects.value(0) + ' ' + isoText(entry.time),
                                  QString(entry.hasPassed ? "passed" : "failed")});
    }
    return table;
}

Table settings(const Cloud &cloud, SettingRecord::Kind kind, const char *key, const char *value)
{
    Table table{{{key}, {value}}};
    QSet<QString> listed;
    for (const auto &[batch, setting] : cloud.settings()) {
        if (setting.kind == kind && !listed.contains(setting.key))
            table.rows.push_back({*listed.insert(setting.key), settingOf(cloud.settings(), kind, setting.key)});
    }
    return table;
}

/// One repeats each earlier one with which it shares a part of its scope.
Table incidents(const Journal &journal)
{
    Table table{{{"id"},
                 {"detected"},
                 {"title"},
                 {"state"},
                 {"scope"},
                 {"owners"},
                 {"repeats"},
                 {"what_was_done"},
                 {"verification"}}};
    for (const Incident &incident : journal.incidents()) {
        QStringList repeats;
        for (const Incident &earlier : std::span(journal.incidents().data(), &incident)) {
            if (std::ranges::any_of(earlier.scope,
                                    [&incident](const QString &name) { return incident.scope.contains(name); }))
                repeats.append(earlier.id);
        }
        QStringList done;
        for (const Entry &entry : journal.entries()) {
            if (entry.incident == incident.id && entry.kind == Entry::Kind::Action)
                done.append(entry.text);
        }
        QStringList owners(incident.owners.begin(), incident.owners.end());
        owners.removeAll(QString());
        table.rows.push_back({incident.id, incident.detected ? isoText(*incident.detected) : QString(), incident.title,
                              stateNames().at(static_cast<int>(incident.state)), incident.scope.join(' '),
                              owners.join("; "), repeats.join(' '), done.join("; "), incident.verification});
    }
    return table;
}

} // namespace

QStringList writeEngineeringRecord(const Cloud &cloud, const UserData &data, const QString &folder)
{
    const QTimeZone utc = QTimeZone::utc();
    const Time moment = cloud.defaultMoment();
    const Journal journal(data);
    const Fabric &fabric = cloud.networkAt(moment).fabric;
    std::map<QString, QString> files{
        {"topology.txt",
         QString("revision: %1\nnodes: %2\nswitches: %3\nlinks: %4\n")
             .arg(topologyRevisionOf(cloud, moment))
             .arg(cloud.inventory().nodes.size())
             .arg(fabric.switchCount())
             .arg(fabric.links().size())},
        {"cables.csv", sortedCsv(cables(cloud.inventory(), fabric))},
        {"hosts.csv", sortedCsv(hosts(cloud))},
        {"firmware.csv", sortedCsv(firmware(cloud, moment))},
        {"validation.csv", sortedCsv(validation(cloud, journal))},
        {"contacts.csv", sortedCsv(settings(cloud, SettingRecord::Kind::Contact, "who", "contact"))},
        {"spares.csv", sortedCsv(settings(cloud, SettingRecord::Kind::Spare, "part", "stock"))},
        {"incidents.csv", toCsv(incidents(journal))},
        {"vendor-cases.csv", toCsv(tableOf(filed<VendorCase>(data), {}, utc))},
        {"changes.csv", toCsv(tableOf(filed<ChangeRecord>(data), {}, utc))},
        {"actions.csv", toCsv(auditTable(filed<AuditEntry>(data), utc))}};
    QByteArrayList baselines;
    for (const Baseline &baseline : baselinesIn(data))
        baselines.append(textOf(baseline).trimmed());
    files["baselines.json"] = QString::fromUtf8("[\n" + baselines.join(",\n") + "\n]\n");
    makeFolder(folder);
    QStringList paths;
    for (auto &[name, text] : files)
        saveFile(paths.emplace_back(QDir(folder).filePath(name)), text.replace("\r\n", "\n").toUtf8());
    return paths;
}

} // namespace fabricscope
