#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace fabricscope::fuzz {

/// Reads an input as the product would. It may throw Failure, and nothing else. False if the input is not of its kind.
using Target = std::function<bool(std::string_view)>;
using Targets = std::map<std::string, Target>;

/// One for each format, config dialect and small language.
void addReaders(Targets &targets);
/// The case, its sample blocks and its salvage.
void addCaseReaders(Targets &targets);

} // namespace fabricscope::fuzz
