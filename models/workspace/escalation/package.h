#pragma once

#include "reports/document.h"
#include "workspace/escalation/branches.h"
#include "workspace/escalation/pseudonymiser.h"

namespace fabricscope {

struct EscalationRequest
{
    std::optional<Branch> branch; // without one, by the first suspect
    QString incident;
    QString job;  // without one, the worst hit
    QString node; // without one, the nearest to the first suspect
    QString request;
    QString reproduction;
    bool lacksKnownGood = false;
    QStringList attachments;
    std::set<Permit> permits;
    QTimeZone zone;
};

/// What goes to a vendor.
struct Package
{
    struct Gap
    {
        QString what;
        QString remedy;
    };

    Branch branch = Branch::Performance;
    std::map<QString, QString> files; // by path, pseudonymised
    std::vector<Gap> gaps;
    UserData key;
};

/// Throws Failure.
Package buildPackage(const Cloud &cloud, const UserData &data, const EscalationRequest &request);
Table gapTable(const Package &package);

} // namespace fabricscope
