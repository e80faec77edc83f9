#include "analysis/story/caseidentifiers.h"

#include <QRegularExpression>

namespace fabricscope {

namespace {

using enum Identifier;

QStringList wordsOf(const QString &name)
{
    static const QRegularExpression separator(R"(\P{L}+|(?<=\p{Ll})(?=\p{Lu}))");
    return name.split(separator, Qt::SkipEmptyParts);
}

bool isSystemName(const QString &name)
{
    return isAmong(name.toLower().toStdString(), " root nobody admin slurm default none unknown (null) n/a localhost ");
}

/// Such a word names nobody, and removing it would show that somebody uses it.
bool isCommonWord(const QString &word)
{
    return word.size() < 2 || isSystemName(word)
        || isAmong(
               word.toLower().toStdString(),
               " all allocation bash batch bench benchmark burn check cloud cluster company compute corp data debug "
               "dev eval exporter extern fine finetune gpu gpus group health in inference interactive job jobs "
               "jupyter lab labs llm main maint maintenance model monitoring nccl network node nodes notebook "
               "operator ops pretrain prod project python research restart run script serve server service sh "
               "storage sweep system systems team tenant test tests train training tune user work worker wrap ");
}

class Collector
{
public:
    Collector(const Cloud &cloud, const QString &tenant)
        : m_cloud(cloud)
    {
        for (const Job &job : cloud.allJobs()) {
            if (!cloud.tenancy().owns(tenant, job))
                continue;
            for (const QString *name : {&job.tenant(), &job.account, &job.user})
                m_seenParties.insert(*name);
            for (const QString *name : {&job.tenant(), &job.account, &job.user, &job.name, &job.id})
                m_seenLabels.insert(*name);
            m_ownWords += wordsOf(job.tenant()) + wordsOf(job.account);
            m_ownWords.removeDuplicates();
        }
    }

    void addScheduler()
    {
        for (const Job &job : m_cloud.allJobs()) {
            for (const QString *name : {&job.customer, &job.account, &job.user})
                addParty(*name);
        }
        for (const auto &[batch, setting] : m_cloud.settings()) {
            if (setting.kind == SettingRecord::Kind::TenantAccount || setting.kind == SettingRecord::Kind::TenantZone
                || setting.kind == SettingRecord::Kind::TenantNodes)
                addParty(setting.key);
            if (setting.kind == SettingRecord::Kind::TenantAccount || setting.kind == SettingRecord::Kind::TenantLease
                || setting.kind == SettingRecord::Kind::Partition)
                addParty(setting.value);
        }
        for (const auto &[batch, reservation] : m_cloud.revision().all<ReservationRecord>()) {
            for (const QString &party : (reservation.accounts + ',' + reservation.users).split(','))
                addParty(party);
            addLabel(JobName, reservation.name);
        }
        for (const Job &job : m_cloud.allJobs()) {
            addLabel(JobName, job.name);
            addLabel(JobName, job.reservation);
            addLabel(JobName, job.partition);
            addLabel(Place, job.cluster);
            // Shorter ones are ordinary figures, and longer ones are found by their shape.
            if (const QString number = QString::number(jobNumber(job.id)); number.size() == 5)
                all.add(JobId, number);
        }
    }

    void addHardware()
    {
        const Inventory &inventory = m_cloud.inventory();
        for (const fabricscope::Node &node : inventory.nodes) {
            for (const QString &name : QStringList(node.name) + node.aliases)
                all.add(Identifier::Node, name, node.name);
            for (const auto &[batch, fact] : node.facts) {
                if ((fact.property == Property::Serial || fact.property == Property::Uuid) && fact.value.size() > 5)
                    all.add(Serial, fact.value);
            }
        }
        for (const Device &device : inventory.devices) {
            for (const QString &name :
                 device.kind == DeviceKind::Switch ? QStringList(device.name) + device.aliases : QStringList())
                all.add(Switch, name, device.name);
            if (device.guid != fabricscope::Guid::None)
                all.add(Identifier::Guid, guidText(device.guid).sliced(2), guidText(device.guid));
        }
        for (const Gpu &gpu : inventory.gpus) {
            all.add(Serial, gpu.serial.size() > 5 ? gpu.serial : QString());
            for (const QString &uuid : gpu.uuids)
                all.add(Identifier::Guid, uuid);
        }
        for (const Facility &facility : inventory.facilities)
            all.add(Place, facility.name);
        for (const auto &[batch, asset] : m_cloud.revision().all<AssetRecord>())
            all.add(Serial, asset.serial.size() > 5 ? asset.serial : QString());
        for (const QString &storage : inventory.storages) {
            all.add(Place, storage);
            addLabel(Place, storage.section(':', 0, 0));
        }
        for (const auto &[batch, config] : m_cloud.revision().all<ConfigRecord>())
            all.add(Switch, config.device);
        for (const auto &[batch, wire] : m_cloud.revision().all<WireRecord>()) {
            all.add(Switch, wire.device);
            all.add(Switch, wire.peer);
        }
        for (const auto &[batch, group] : m_cloud.revision().all<NodeGroupRecord>())
            addLabel(Switch, group.name);
    }

    /// People drop the zeros of "spine-012". But "gpu3" is a GPU of any node.
    void addUnpadded()
    {
        static const QRegularExpression padding(R"((?<!\d)0+(?=\d))");
        static const QRegularExpression ofGpu(R"(\Agpu\W?(?:\d|1[0-5])\z)", QRegularExpression::CaseInsensitiveOption);
        const auto add = [this](Identifier kind, const QString &name) {
            if (const QString bare = QString(name).remove(padding); bare != name && !ofGpu.match(bare).hasMatch())
                all.add(kind, bare, name);
        };
        for (const fabricscope::Node &node : m_cloud.inventory().nodes)
            add(Identifier::Node, node.name);
        for (const Device &device : m_cloud.inventory().devices) {
            if (device.kind == DeviceKind::Switch && !device.name.startsWith("0x"))
                add(Switch, device.name);
        }
    }

    void addTelemetry()
    {
        std::set<std::pair<std::string_view, std::string_view>> distinct;
        std::vector<Label> labels;
        for (const std::string_view packed : m_cloud.samples().labelSets()) {
            unpackLabels(packed, labels);
            for (const Label &label : labels) {
                const std::string_view name = label.name.starts_with("exported_") ? label.name.substr(9) : label.name;
                if (isAmong(name,
                            " namespace tenant customer account project team owner user username slurm_user "
                            "slurm_account pod job_name jobname slurm_job_name cluster serial "))
                    distinct.emplace(name, label.value);
            }
        }
        for (const auto &[name, value] : distinct) {
            if (name == "pod" || name.ends_with("job_name") || name == "jobname" || name == "cluster"
                || name == "serial")
                addLabel(name == "serial" ? Serial : JobName, toQString(value));
            else
                addParty(toQString(value));
        }
    }

    Identifiers all;

private:
    static bool isNew(QSet<QString> &seen, const QString &name)
    {
        const qsizetype before = seen.size();
        seen.insert(name);
        return seen.size() > before && !name.isEmpty() && !isSystemName(name);
    }

    /// "globex-research" is also spoken of as "Globex".
    void addParty(const QString &name)
    {
        if (!isNew(m_seenParties, name))
            return;
        all.add(Tenant, name);
        for (const QString &word : wordsOf(name)) {
            if (word.size() >= 4 && !isCommonWord(word) && !m_ownWords.contains(word, Qt::CaseInsensitive))
                all.add(Tenant, word, name);
        }
    }

    void addLabel(Identifier kind, const QString &name)
    {
        if (isNew(m_seenLabels, name) && (kind == Serial || !std::ranges::all_of(wordsOf(name), isCommonWord)))
            all.add(kind, name);
    }

    const Cloud &m_cloud;
    // Both start with the reader's own. They are apart, as a job may be named after somebody else.
    QSet<QString> m_seenParties;
    QSet<QString> m_seenLabels;
    QStringList m_ownWords;
};

} // namespace

Identifiers identifiersOf(const Cloud &cloud, const QString &tenant)
{
    Collector collector(cloud, tenant);
    collector.addHardware();
    collector.addScheduler();
    collector.addTelemetry();
    collector.addUnpadded();
    return std::move(collector.all);
}

} // namespace fabricscope
