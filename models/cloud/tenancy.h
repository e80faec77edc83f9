#pragma once

#include "cloud/identity.h"
#include "cloud/jobs.h"
#include "core/containers.h"

#include <QSet>

namespace fabricscope {

/// Whose a job is, by what the site says of its tenants.
class Tenancy
{
public:
    Tenancy(const Revision &revision, const Settings &settings);

    /// Gives each job the tenant that its account is mapped to.
    void assign(std::vector<Job> &jobs) const;
    /// Whether it is surely that tenant's. Where accounts are in use, a job without one is nobody's.
    bool owns(const QString &tenant, const Job &job) const;
    /// Nodes held without visible jobs, as allocations. Their GPU counts are left to the caller.
    std::vector<Job> leases(Time latest) const;

private:
    QString tenantOf(const QString &account) const { return m_tenants.value(account, account); }
    QString lesseeOf(const ReservationRecord &reservation) const;
    const QSet<QString> &tenantsWithJobs() const;

    const Revision &m_revision;
    QHash<QString, QString> m_tenants; // by account
    QHash<QString, QString> m_lessees; // by reservation
    QSet<QString> m_disputed;          // accounts that two site files give to different tenants
    Lazy<QSet<QString>> m_tenantsWithJobs;
};

/// The value of the setting of that kind and key; empty without one.
QString settingOf(const Settings &settings, SettingRecord::Kind kind, const QString &key = {});

} // namespace fabricscope
