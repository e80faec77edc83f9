#pragma once

#include "cloud/configs.h"
#include "cloud/iproutes.h"
#include "cloud/jobs.h"
#include "cloud/rails.h"
#include "cloud/routes.h"
#include "cloud/telemetry.h"
#include "cloud/tenancy.h"

namespace fabricscope {

/// The network at one moment.
struct Network
{
    Network(const Inventory &inventory, const std::vector<Sourced<PackedTable>> &tables,
            const std::vector<Sourced<RouteRecord>> &hops, Time moment);

    Fabric fabric;
    Rails rails;
    Routes routes;
    IpRoutes ipRoutes;
};

/// What one revision of a case means. It never changes, so threads share it; its parts are built on first use.
class Cloud
{
public:
    explicit Cloud(std::shared_ptr<const Revision> revision);
    Cloud(const Cloud &) = delete;
    Cloud &operator=(const Cloud &) = delete;

    const Revision &revision() const { return *m_revision; }
    const Settings &settings() const { return m_settings; }
    const Catalogue &catalogue() const;
    const SampleStore &samples() const;
    const Inventory &inventory() const { return identities().inventory; }
    const Telemetry &telemetry() const { return *identities().telemetry; }
    const std::vector<Sourced<PackedTable>> &tables() const;
    const Configs &configs() const;
    const Network &networkAt(Time moment) const;
    const Memo &memo() const { return m_memo; }

    /// The end of the telemetry, else the latest dated evidence.
    std::optional<Time> latestEvidence() const { return m_latestEvidence; }
    /// That, or else when the case was opened.
    Time defaultMoment() const { return latestEvidence().value_or(m_opened); }
    /// The span of the telemetry, else just the default moment.
    TimeRange defaultWindow() const { return samples().span().value_or(TimeRange{defaultMoment(), defaultMoment()}); }

    const Tenancy &tenancy() const { return m_tenancy; }
    /// They are also among the jobs of the calls below.
    const std::vector<Job> &leases() const;
    const std::vector<Job> &allJobs() const;
    std::vector<Job> jobsRunningAt(Time moment) const;
    /// Those that ran at any time in the range.
    std::vector<Job> jobsDuring(TimeRange range) const;
    /// At least those that ran or waited then.
    std::vector<Job> jobsOpenAt(Time moment) const;
    /// See selectJob().
    std::vector<Job> findJob(const QString &id, std::optional<Time> moment) const;
    bool hasJob(const QString &id) const;

    /// By any of its names, or "lid:12". Throws Failure if none or several go by it at that moment.
    Component findComponent(const QString &name, Time moment) const;

private:
    struct Identities
    {
        Inventory inventory;
        std::unique_ptr<Telemetry> telemetry;
    };

    const Identities &identities() const;
    std::vector<Job> jobsFrom(std::vector<Sourced<JobRecord>> records, bool withUnnumbered) const;
    const std::vector<Job> &podJobs() const;

    std::shared_ptr<const Revision> m_revision;
    std::optional<Time> m_latestEvidence;
    Settings m_settings;
    Tenancy m_tenancy;
    Time m_opened = now();
    Lazy<Catalogue> m_catalogue;
    Lazy<std::unique_ptr<SampleStore>> m_samples;
    Lazy<Identities> m_identities;
    Lazy<std::vector<Sourced<PackedTable>>> m_tables;
    Lazy<std::vector<Sourced<RouteRecord>>> m_hops;
    Lazy<std::vector<Job>> m_podJobs;
    Lazy<std::vector<Job>> m_leases;
    Lazy<std::vector<Job>> m_allJobs;
    Lazy<std::unique_ptr<Configs>> m_configs;
    Memo m_memo;
    mutable std::mutex m_networksMutex;
    mutable std::map<std::optional<Time>, Network> m_networks; // by the last change before them
};

} // namespace fabricscope
