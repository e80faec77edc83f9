#include "workspace/aliases.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fabricscope {

Alias aliasFor(const Cloud &cloud, const QString &unmatched, const QString &known)
{
    const Inventory &inventory = cloud.inventory();
    const NodeId node = inventory.findNode(known.section('/', 0, 0));
    if (!node)
        refuse(Tr::tr("The case has no node \"%1\".").arg(known.section('/', 0, 0)));
    // JSON is YAML, and quotes whatever the names hold.
    const auto site = [&](const QByteArray &section, const QJsonDocument &content) {
        return Alias{Tr::tr("Alias: %1 is %2").arg(unmatched, known),
                     "fabricscope_site: 1\n" + section + ": " + content.toJson(QJsonDocument::Compact) + '\n'};
    };
    const bool isGuid = unmatched.startsWith("0x");
    if (!isGuid && !unmatched.contains('/')) {
        // The scheduler's nodes are the first to be known, and theirs is the name to keep.
        const NodeId same = inventory.findNodeExactly(unmatched);
        if (same == node || known.contains('/'))
            refuse(Tr::tr("Name the other node that %1 is.").arg(unmatched));
        const bool keepsOwnName = same && same < node;
        return site("aliases",
                    QJsonDocument(QJsonObject{{keepsOwnName ? inventory.name(node) : unmatched,
                                               keepsOwnName ? unmatched : inventory.name(node)}}));
    }
    const QString adapter = known.section('/', 1, 1);
    if (adapter.isEmpty()
        || (!isGuid
            && (inventory.findNode(unmatched.section('/', 0, 0)) != node || !inventory.findAdapter(node, adapter))))
        refuse(isGuid ? Tr::tr("Name the node and its adapter, as in gpu-017/mlx5_4.")
                      : Tr::tr("Name the same node's adapter as the fabric knows it, as in gpu-017/HCA-3."));
    const QJsonObject names{{isGuid ? unmatched : adapter, isGuid ? adapter : unmatched.section('/', 1, 1)}};
    return site("hosts", QJsonDocument(QJsonArray{QJsonObject{{"nodes", inventory.name(node)}, {"adapters", names}}}));
}

} // namespace fabricscope
