#pragma once

#include "analysis/finding.h"
#include "analysis/routing.h"
#include "reports/jsonwriter.h"

// Parts of the JSON that several commands share. Their words are for programs, and are never translated.
namespace fabricscope::cli {

const char *wordFor(Certainty certainty);
std::optional<QString> unlessEmpty(const QString &text);
std::optional<double> ifFinite(double value);

void writeJobFields(JsonWriter &json, const Job &job);
void writeRouting(JsonWriter &json, const Routing &routing);
void writeFindings(JsonWriter &json, const Inventory &inventory, const std::vector<Finding> &findings);

} // namespace fabricscope::cli
