#pragma once

#include "core/error.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace fabricscope {

enum class Decision { Continue, Escalate, Drain, RollBack };

/// "continue", "escalate", "drain" and "roll-back"
QStringList decisionNames();

struct RunbookStep
{
    QString id;
    QString layer;
    QString command;   // with placeholders
    QString passes;    // the condition, in words
    QStringList reads; // the formats of the evidence that can tell
    QString needs;     // a text that must be in the name of one of its measurements
    Decision onFailure = Decision::Escalate;
};

using Runbook = std::vector<RunbookStep>;

/// From a YAML list; for empty text, resources/runbook.yaml.
Result<Runbook> parseRunbook(const QString &text);

} // namespace fabricscope
