#pragma once

#include "actions/guards.h"
#include "reports/document.h"

namespace fabricscope {

// Recommend, show the impact, approve, act, verify. Each call first pulls the scheduler's present state into the case.
// Both throw Failure.

Proposal proposeAction(const QString &casePath, const QString &sourcesFile, const NodeRequest &request,
                       const Progress &progress);
/// Only if no guard stands against it, and `code` is still the proposal's. Whatever comes of it is logged.
AuditEntry act(const QString &casePath, const QString &sourcesFile, const NodeRequest &request, const QString &code,
               const Progress &progress);

/// Throws Failure if there are none.
std::vector<Operator> operatorsIn(const QString &sourcesFile);

Document proposalReport(const Proposal &proposal);
Paragraph outcomeOf(const AuditEntry &entry);
/// The latest first.
Table auditTable(std::vector<AuditEntry> entries, const QTimeZone &zone);

} // namespace fabricscope
