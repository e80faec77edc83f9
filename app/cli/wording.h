#pragma once

#include <CLI/CLI.hpp>

namespace fabricscope::cli {

/// Translates CLI11's own headings and complaints. Commands inherit that, so it must come before them.
void translateWording(CLI::App &program);

} // namespace fabricscope::cli
