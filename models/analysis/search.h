#pragma once

#include "cloud/cloud.h"

#include <variant>

namespace fabricscope {

struct Hit
{
    enum class Kind { Job, Tenant, Component };

    Kind kind;
    QString name;
    QString detail; // what it is, and what matched if that is not its name
};

/// Finds jobs, tenants and components by any part of any of their names.
class SearchIndex
{
public:
    /// The cloud must outlive it.
    explicit SearchIndex(const Cloud &cloud);

    /// Best first. A host list gives its nodes, and a longer text, such as a log line, all that it names.
    std::vector<Hit> find(const QString &text, std::size_t most) const;

private:
    using Target = std::variant<Component, const Job *, QString>; // the last is a tenant

    struct Entry
    {
        std::size_t offset;
        Target target;
    };

    void add(const QString &text, const Target &target);
    Hit hitOf(const Target &target, std::string_view matched) const;
    std::vector<Target> namedIn(const QString &text) const;
    const Job *jobNumbered(const QString &id) const;

    const Cloud &m_cloud;
    std::string m_text = "\n"; // every name in lower case, each ending in a line feed
    std::vector<Entry> m_entries;
};

/// "GPU", "Switch port"
QString kindText(const Inventory &inventory, Component component);

} // namespace fabricscope
