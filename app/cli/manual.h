#pragma once

#include <CLI/CLI.hpp>
#include <QStringList>

#include <optional>

namespace fabricscope::cli {

/// Answers `--manual PROGRAM` and `--complete PROGRAM WORD...`, for the build and the shells, and gives the exit
/// status. For other arguments it gives nothing. `commands` are those of fabricscope-cli.
std::optional<int> describeProgram(const CLI::App &commands, const QStringList &arguments);

} // namespace fabricscope::cli
