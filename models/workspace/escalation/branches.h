#pragma once

#include "analysis/diagnosis/rules.h"

#include <QStringList>

namespace fabricscope {

enum class Branch { Pcie, Link, Firmware, InfiniBand, Roce, Nccl, Performance };

/// "pcie", "link" and so on.
QStringList branchNames();
QString titleOf(Branch branch);
Branch branchFor(Cause cause, bool isEthernet);

/// One piece of evidence that a vendor will ask for.
struct Need
{
    enum class Of {
        Node,
        GoodNode,
        Baseline, // evidence of any node, imported as golden
        Fabric,   // evidence of no one host
        Switches, // the configs of those on the suspect's links
        Counters, // telemetry of the suspect
    };

    Of of;
    QString what;
    QString formats; // any one of these meets it; they have blanks around them
    QString command; // that collects it
};

std::vector<Need> needsOf(Branch branch);

} // namespace fabricscope
