#include "analysis/finding.h"

namespace fabricscope {

QStringList namesOf(const Inventory &inventory, const std::vector<Component> &components)
{
    QStringList names;
    for (const Component component : components)
        names.append(inventory.name(component));
    return names;
}

QString linkName(const Inventory &inventory, PortId a, PortId b)
{
    return inventory.name(a) + " ⇄ " + inventory.name(b);
}

void noteLaterEvidence(const Network &network, Time moment, std::vector<Finding> &findings)
{
    const auto note = [&](const std::vector<const Batch *> &sources, const QString &message) {
        std::optional<Time> latest;
        for (const Batch *batch : sources)
            latest = std::max(latest, batch->info.observed);
        if (latest && *latest > moment)
            findings.push_back({Finding::Kind::LaterEvidence, {}, message.arg(durationText(*latest - moment))});
    };
    note(network.fabric.sources(), Tr::tr("The cabling was captured %1 after this moment; the case has none earlier."));
    note(network.routes.sources(),
         Tr::tr("Forwarding tables were captured %1 after this moment; the case has none earlier."));
}

} // namespace fabricscope
