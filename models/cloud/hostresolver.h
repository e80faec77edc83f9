#pragma once

#include "cloud/inventory.h"
#include "core/text.h"
#include "evidence/labels.h"

#include <QSet>

namespace fabricscope {

/// Finds the node that a series' labels speak of. It is shown every label set before it is asked about any.
class HostResolver
{
public:
    using MentionId = Id<struct MentionTag>;

    explicit HostResolver(Inventory &inventory);

    MentionId note(const std::vector<Label> &labels);
    /// Adds a node for a host that only telemetry names. No id if the labels name no host, or only a strange address.
    NodeId resolve(MentionId id);
    /// What to list when resolve() found none.
    Unmatched whyUnresolved(MentionId id) const;

private:
    /// What one series says of its host.
    struct Mention
    {
        QStringList names;
        QString target; // the host of `instance`
        QString container;
        std::optional<NodeId> resolved;
    };

    NodeId findKnown(const QString &host) const;
    NodeId findOrAdd(const QString &host);
    NodeId choose(const Mention &mention);

    Inventory &m_inventory;
    bool m_hadNodes;
    IdVector<MentionId, Mention> m_mentions;
    TextMap<MentionId> m_mentionByLabels;
    QHash<QString, QStringList> m_namesAtTarget;
    QHash<QString, QString> m_domainByUse;
    QSet<QString> m_contested; // short names under which one exporter reports hosts of several domains
};

} // namespace fabricscope
