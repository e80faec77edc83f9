#pragma once

#include "config/comparison.h"
#include "core/error.h"

namespace fabricscope {

/// A config's two files. Either path is empty if only the other side has it.
struct FilePair
{
    QString device; // if empty, the configs' own name for it
    QString before;
    QString after;
};

/// Of two files, or of two folders by their paths within and then by device. Throws Failure.
std::vector<FilePair> pairFiles(const QString &before, const QString &after);

struct DiffOptions
{
    /// Secrets are never among the changes. Masking the rest takes longer, and is needed only if the trees are shown.
    enum class Masking { OfChanges, OfAll };

    config::IgnoreRules rules;
    std::optional<config::Devices> devices; // without it, told by their names and addresses
    Masking masking = Masking::OfAll;
};

/// Throws Failure.
config::Comparison compareFiles(const FilePair &files, const DiffOptions &options);

} // namespace fabricscope
