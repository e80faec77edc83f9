#include "workspace/escalation/pseudonymiser.h"

#include "analysis/story/caseidentifiers.h"
#include "core/hostlist.h"

namespace fabricscope {

QStringList permitNames()
{
    return {"hosts", "addresses", "guids", "tenants"};
}

Pseudonymiser::Pseudonymiser(const Cloud &cloud, const UserData &data, const std::set<Permit> &permits)
    : m_cloud(cloud)
    , m_identifiers(identifiersOf(cloud))
    , m_key(data.value(keyName).split('\n', Qt::SkipEmptyParts))
{
    using enum Identifier;
    const std::array<std::set<Identifier>, 4> kinds{
        {{Identifier::Node, Switch, Place}, {Address}, {Identifier::Guid}, {Tenant, JobName}}};
    for (const Permit permit : permits)
        m_permitted.insert(kinds.at(static_cast<std::size_t>(permit)).begin(),
                           kinds.at(static_cast<std::size_t>(permit)).end());
    for (const QString &line : std::as_const(m_key)) {
        m_standIns[line.section('\t', 1)] = line.section('\t', 0, 0);
        ++m_counts[line.section('_', 0, 0)];
    }
}

QString Pseudonymiser::standInFor(const QString &prefix, const QString &name)
{
    QString &standIn = m_standIns[name.toLower()];
    if (standIn.isEmpty()) {
        standIn = QString("%1_%2").arg(prefix).arg(++m_counts[prefix]);
        m_key.append(standIn + '\t' + name.toLower());
    }
    return standIn;
}

QString Pseudonymiser::standInFor(const Sighting &sighting)
{
    constexpr std::array prefixes{"TENANT", "JOB",  "NAME",    "HOST",   "SWITCH",
                                  "PLACE",  "GUID", "ADDRESS", "SERIAL", "PATH"};
    if (sighting.kind == Identifier::Credential)
        return '[' + Tr::tr("removed") + ']';
    const QString prefix = prefixes.at(static_cast<std::size_t>(sighting.kind));
    if (const auto guid = sighting.kind == Identifier::Guid ? parseGuid(sighting.name.toStdString()) : std::nullopt)
        return standInFor(prefix, guidText(*guid));
    if (sighting.kind != Identifier::Node || !sighting.name.contains('['))
        return standInFor(prefix, sighting.name);
    // "bits[0-3]" has the shape of a host list too.
    QStringList hosts = expandHostList(sighting.name).value_or(QStringList());
    if (std::ranges::none_of(hosts, [this](const QString &host) { return !m_cloud.inventory().lookUp(host).empty(); }))
        return sighting.name;
    for (QString &host : hosts)
        host = standInFor(prefix, host);
    return foldHostList(hosts);
}

QString Pseudonymiser::operator()(const QString &text)
{
    const QString plain = plainForm(text);
    return replaced(plain, m_identifiers.findIn(plain, Identifiers::Reach::Log, m_permitted),
                    [this](const Sighting &sighting) { return standInFor(sighting); });
}

} // namespace fabricscope
