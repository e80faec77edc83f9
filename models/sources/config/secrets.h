#pragma once

#include "config/dialect.h"
#include "evidence/masker.h"

namespace fabricscope {

/// Masks passwords, keys and SNMP communities as devices write them, and leaves a text that still parses.
void maskConfig(std::string &text, config::Dialect dialect, const SecretMasker &masker);

/// False only if maskConfig() would leave a statement with this path and text as it is. It does not know of PEM keys.
bool mayHoldSecret(std::string fullText, const SecretMasker &masker);

} // namespace fabricscope
