#pragma once

#include "analysis/differences.h"
#include "analysis/incident/situation.h"

namespace fabricscope {

/// The things that a runbook's commands name. Any may be empty.
struct Subjects
{
    QString job;
    QString node;
    QString goodNode;
    QString adapter;
    QString gpu; // its index
};

/// The worst hit job, the node of it that is nearest to the first suspect, and a known-good node.
Subjects subjectsOf(const Cloud &cloud, const Diagnosis *diagnosis, TimeRange window, const QString &node = {});

struct WalkedStep
{
    RunbookStep step;                   // with its placeholders filled in, where they are known
    std::optional<bool> evidencePasses; // nothing while the case has no output of its commands
    std::vector<Difference> findings;
    std::optional<Entry> record; // the latest
};

/// A runbook, as far as an incident has come through it.
struct Walk
{
    Subjects subjects;
    std::vector<WalkedStep> steps;

    /// The last of the unbroken run of passes from the first step.
    const WalkedStep *lastPassed() const;
    /// Throws Failure.
    const WalkedStep &find(const QString &id) const;
    /// Without a result, the evidence's; without a decision, the runbook's. Throws Failure if there is neither.
    Entry entryFor(const QString &id, std::optional<bool> hasPassed, std::optional<Decision> decision) const;
};

Walk walkRunbook(const Cloud &cloud, const Subjects &subjects, const std::vector<Entry> &entries);

} // namespace fabricscope
