#pragma once

#include "cloud/cloud.h"
#include "demo/demo.h"
#include "sources/reading.h"

// What both the window and the command line do to a case. Each call throws Failure and then leaves the case as it was.
namespace fabricscope {

enum class Completion {
    Whole,
    Differs, // whole, and a comparison found a difference
    Partial,
    Nothing,
};

std::shared_ptr<const Cloud> openCloud(const QString &casePath);

struct ImportResult
{
    std::vector<FileOutcome> files;

    Completion completion() const;
};

/// Creates the case if need be, unless no file can be read.
ImportResult importInto(const QString &casePath, const QStringList &paths, const ImportOptions &options,
                        const Progress &progress);

/// The output of one command.
void importPastedInto(const QString &casePath, const QString &text, const ImportOptions &options);

/// Takes in the incidents and entries of another copy, and says how many changes that was.
qsizetype mergeJournal(const QString &casePath, const QString &otherPath);

struct Salvaged
{
    qsizetype incidents = 0;
    qsizetype entries = 0;
    qsizetype rows = 0; // also of baselines, lanes and the like
    int brokenRows = 0;
    bool hasLostPages = false;

    bool isWhole() const { return brokenRows == 0 && !hasLostPages; }
    QString text(const QString &newPath) const;
};

/// Makes a new case of all that users added to a damaged one, which is only read.
Salvaged salvageInto(const QString &newPath, const QString &damagedPath);

/// Throws Failure if the case has none of that number.
const Batch &findBatch(const Revision &revision, BatchId id);
void removeEvidence(const QString &casePath, const std::vector<BatchId> &batches);

/// Writes the demo's files, to `folder` if one is named, and imports them. Refuses a case that holds other evidence.
DemoStory createDemo(const QString &casePath, const DemoOptions &options, const QString &folder,
                     const Progress &progress);

} // namespace fabricscope
