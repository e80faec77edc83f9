#pragma once

#include "cloud/identity.h"
#include "config/changes.h"
#include "core/containers.h"

namespace fabricscope {

/// One file of one device at one time.
struct ConfigVersion
{
    const Batch *batch = nullptr;
    config::Dialect dialect = config::Dialect::Lines;
    bool isSaved = false;
    std::unique_ptr<Lazy<std::shared_ptr<const config::Tree>>> tree
        = std::make_unique<Lazy<std::shared_ptr<const config::Tree>>>();

    std::optional<Time> time() const { return batch->info.observed; }
    Standing standing() const { return batch->info.standing; }
};

/// Every version of one of a device's files, such as its config_db.json or its frr.conf.
struct ConfigFile
{
    QString device;
    std::vector<ConfigVersion> versions; // oldest first, after the undated

    config::Dialect dialect() const { return versions.back().dialect; }
    /// What was observed of it running or, where nothing was, of it saved. Undated versions count only if all are.
    std::vector<const ConfigVersion *> history() const;
    /// The one of those that holds then.
    const ConfigVersion *currentAt(Time moment) const;
    /// The one that holds then, of those that pass the test.
    const ConfigVersion *bestAt(Time moment, const std::function<bool(const ConfigVersion &)> &test) const;
};

class Configs
{
public:
    Configs(const Revision &revision, const Settings &settings);

    /// By device.
    const std::vector<ConfigFile> &files() const { return m_files; }
    const config::IgnoreRules &ignoreRules() const { return m_rules; }
    /// Parsed on first use.
    const std::shared_ptr<const config::Tree> &treeOf(const ConfigVersion &version) const;

private:
    const Revision &m_revision;
    std::vector<ConfigFile> m_files;
    config::IgnoreRules m_rules;
};

} // namespace fabricscope
