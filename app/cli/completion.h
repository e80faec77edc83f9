#pragma once

#include <CLI/CLI.hpp>
#include <QStringList>

#include <optional>

namespace fabricscope::cli {

/// The words that an option takes, if they are few.
QStringList choicesOf(const CLI::Option &option);

/// What the last of `words` may become, each with a tab and its help if it has any; nothing if it is a path.
std::optional<QStringList> completions(const CLI::App &program, QStringList words);

} // namespace fabricscope::cli
