#pragma once

#include "core/progress.h"
#include "sources/textstream.h"

#include <QStringList>

namespace fabricscope {

struct FileVisitor
{
    /// A member of an archive is named "outer.tar.gz/inner.txt".
    std::function<void(const QString &path, const ByteSource &content)> onFile;
    std::function<void(const QString &path, const Error &error)> onUnreadable;
};

/// Visits every file in these files, folders and archives, decompressed. Nothing is unpacked to disk.
void walkFiles(const QStringList &paths, const FileVisitor &visitor, const Progress &progress);

/// What operating systems and version control leave in folders, and cases kept beside their evidence.
bool isClutter(const QString &name);

/// Whether an error ends the whole import rather than one file of it.
bool endsImport(const Error &error);

} // namespace fabricscope
