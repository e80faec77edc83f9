#pragma once

#include "cloud/cloud.h"

namespace fabricscope {

enum class Certainty : std::uint8_t { Routed, Possible };

/// Something wrong or missing that a path ran into.
struct Finding
{
    enum class Kind { Loop, BlackHole, Misdelivery, Disconnected, MissingTable, NotCabled, Miscabled, LaterEvidence };

    Kind kind;
    std::vector<Component> components;
    QString message;

    /// Traffic is lost, as against our not knowing its way.
    bool losesTraffic() const { return kind <= Kind::Disconnected; }
};

QStringList namesOf(const Inventory &inventory, const std::vector<Component> &components);
/// "leaf-01/33 ⇄ spine-02/1"
QString linkName(const Inventory &inventory, PortId a, PortId b);

/// Says so if the network at `moment` rests on captures that were taken after it.
void noteLaterEvidence(const Network &network, Time moment, std::vector<Finding> &findings);

} // namespace fabricscope
