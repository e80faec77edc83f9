#pragma once

#include "analysis/incident/journal.h"
#include "analysis/story/identifiers.h"

namespace fabricscope {

class Cloud;

/// What the user may let through.
enum class Permit { Hosts, Addresses, Guids, Tenants };
/// "hosts", "addresses", "guids" and "tenants"
QStringList permitNames();

/// Gives each name the same stand-in in every file, and in every package from the case.
class Pseudonymiser
{
public:
    /// In the user data; a line for each, of the stand-in, a tab and the name.
    static constexpr const char *keyName = "escalation/pseudonyms";

    Pseudonymiser(const Cloud &cloud, const UserData &data, const std::set<Permit> &permits);

    QString operator()(const QString &text);
    QString key() const { return m_key.join('\n'); }

private:
    QString standInFor(const QString &prefix, const QString &name);
    QString standInFor(const Sighting &sighting);

    const Cloud &m_cloud;
    Identifiers m_identifiers;
    std::set<Identifier> m_permitted{Identifier::JobId, Identifier::Serial};
    QStringList m_key;
    QHash<QString, QString> m_standIns;
    QHash<QString, int> m_counts;
};

} // namespace fabricscope
