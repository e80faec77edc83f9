#pragma once

#include "analysis/daily/filed.h"
#include "cloud/cloud.h"
#include "sources/outbound.h"

namespace fabricscope {

enum class NodeVerb { Drain, Resume, Undo };

struct NodeRequest
{
    NodeVerb verb = NodeVerb::Drain;
    QString node;
    QString reason; // for a resume, what check it passed
};

/// A line of the audit log.
struct AuditEntry : Filed
{
    static constexpr const char *shelf = "audit";
    enum class Result { Attempted, Verified, Unverified, Failed, Refused };

    std::optional<Time> time;
    bool drains = true;
    bool isUndo = false;
    QString node;
    QString source;
    QString reason;
    QStringList jobs;
    QStringList tenants;
    Result result = Result::Attempted;
    QString detail;

    std::vector<FormField> fields();
    void check() const { }
    bool mayHaveActed() const { return result < Result::Failed; }
};

/// What an action would do to the cloud as it is now.
struct Proposal
{
    AuditEntry action;
    QString state; // the scheduler's word
    int gpus = 0;
    QStringList refusals; // one for each guard that stands against it
    QString code;         // approves this, and nothing else
};

/// As the scheduler listed it at `since` or later; null if it did not.
const NodeRecord *listingOf(const Cloud &cloud, const QString &node, Time since);

/// The cloud holds a listing of the node from `since` on.
Proposal propose(const Cloud &cloud, const UserData &data, const Operator &scheduler, const NodeRequest &request,
                 Time since);

} // namespace fabricscope
