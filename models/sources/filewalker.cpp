#include "sources/filewalker.h"

#include "core/text.h"
#include "core/units.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSet>

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <cstring>

namespace fabricscope {

namespace {

constexpr int maxArchiveDepth = 4;
constexpr qint64 mostExpansion = 500; // samples that never change reach about a hundred
constexpr qint64 mostMembers = 200'000;
constexpr std::size_t blockSize = std::size_t{1} << 16;

/// Plain and compressed files appear as an archive with one raw member.
class Archive
{
public:
    Archive()
    {
        for (const auto enable :
             {archive_read_support_filter_gzip, archive_read_support_filter_zstd, archive_read_support_filter_xz,
              archive_read_support_filter_bzip2, archive_read_support_format_tar, archive_read_support_format_zip,
              archive_read_support_format_empty, archive_read_support_format_raw})
            enable(m_archive.get());
    }

    void open(QFile &file) { check(archive_read_open_fd(m_archive.get(), file.handle(), blockSize)); }

    void open(const ByteSource &source)
    {
        m_source = source;
        m_block.resize(blockSize);
        check(archive_read_open(m_archive.get(), this, nullptr, &Archive::supply, nullptr));
    }

    archive_entry *nextEntry()
    {
        archive_entry *entry = nullptr;
        return check(archive_read_next_header(m_archive.get(), &entry)) == ARCHIVE_EOF ? nullptr : entry;
    }

    std::size_t read(char *buffer, std::size_t size)
    {
        const la_ssize_t count = archive_read_data(m_archive.get(), buffer, size);
        check(count < 0 ? ARCHIVE_FATAL : ARCHIVE_OK); // a bad checksum is only a warning to the library
        return static_cast<std::size_t>(count);
    }

    bool isSingleFile() const
    {
        return archive_format(m_archive.get()) == ARCHIVE_FORMAT_RAW
            || archive_format(m_archive.get()) == ARCHIVE_FORMAT_EMPTY;
    }

    qint64 bytesTaken() const { return archive_filter_bytes(m_archive.get(), -1); }

private:
    static la_ssize_t supply(archive *, void *data, const void **block)
    {
        auto &self = *static_cast<Archive *>(data);
        *block = self.m_block.data();
        // An exception must not cross the C library.
        const auto count = attempt([&] { return self.m_source(self.m_block.data(), self.m_block.size()); });
        if (!count)
            self.m_sourceError = count.error();
        return count ? static_cast<la_ssize_t>(*count) : -1;
    }

    int check(int status) const
    {
        if (m_sourceError)
            throw Failure(*m_sourceError);
        if (status < ARCHIVE_WARN)
            fail(Error::Kind::Unreadable, {},
                 Tr::tr("It cannot be unpacked (%1). It may be damaged or cut short; copy it again.")
                     .arg(QString::fromUtf8(archive_error_string(m_archive.get())).trimmed()));
        return status;
    }

    ByteSource m_source;
    std::string m_block;
    std::optional<Error> m_sourceError;
    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(), archive_read_free};
};

class Walker
{
public:
    Walker(const FileVisitor &visitor, const Progress &progress)
        : m_visitor(visitor)
        , m_progress(progress)
    {
    }

    void collect(const QString &path, bool isNamedByUser)
    {
        const QFileInfo info(path);
        if (!info.isDir()) {
            m_files.append(path);
            m_total += info.size();
            return;
        }
        if (m_folders.contains(info.canonicalFilePath())) // a link back up the tree
            return;
        m_folders.insert(info.canonicalFilePath());
        const qsizetype before = m_files.size();
        const QDir folder(path);
        for (const QString &name : folder.entryList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
            if (!isClutter(name))
                collect(folder.filePath(name), false);
        }
        if (!info.isReadable())
            m_visitor.onUnreadable(path, {Error::Kind::Unreadable, path, Tr::tr("You may not read this folder.")});
        else if (isNamedByUser && m_files.size() == before)
            m_visitor.onUnreadable(path, {Error::Kind::Unreadable, path, Tr::tr("The folder holds no files.")});
    }

    void visitAll()
    {
        for (const QString &path : std::as_const(m_files)) {
            QFile file(path);
            guard(path, [&] {
                if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
                    fail(Error::Kind::Unreadable, {}, file.errorString() + '.');
                Archive archive;
                archive.open(file);
                m_outermost = &archive;
                m_unpacked = {.fileSize = file.size()};
                visitMembers(path, archive, 0);
            });
            m_done += file.size();
        }
    }

private:
    void guard(const QString &path, const std::function<void()> &work) const
    {
        const auto done = attempt(work);
        if (!done && endsImport(done.error()))
            throw Failure(done.error());
        if (!done)
            m_visitor.onUnreadable(path, {done.error().kind, path, done.error().message});
    }

    void checkExpansion() const
    {
        constexpr qint64 alwaysAllowed = qint64{64} << 20;
        if (m_unpacked.members > mostMembers)
            refuse(Tr::tr("It holds more than %1 files, which is the limit.").arg(countText(mostMembers)));
        if (std::max(m_unpacked.declared, std::ranges::max(m_unpacked.read))
            > std::max(alwaysAllowed, mostExpansion * std::max(m_unpacked.fileSize, m_outermost->bytesTaken())))
            refuse(
                Tr::tr(
                    "It unpacks to more than %1 times its size, which is the limit. If you trust it, unpack it first.")
                    .arg(mostExpansion));
    }

    void visitMembers(const QString &path, Archive &archive, int depth)
    {
        const QString stage = Tr::tr("Reading %1").arg(path.section('/', -1));
        const ByteSource content = [&](char *buffer, std::size_t size) {
            m_progress.report(stage, fractionOf(m_done + m_outermost->bytesTaken(), m_total));
            const std::size_t count = archive.read(buffer, size);
            m_unpacked.read.at(static_cast<std::size_t>(depth)) += static_cast<qint64>(count);
            checkExpansion();
            return count;
        };
        archive_entry *entry = archive.nextEntry();
        if (!entry)
            fail(Error::Kind::Unreadable, {}, Tr::tr("It is empty."));
        if (archive.isSingleFile()) {
            m_visitor.onFile(path, content);
            return;
        }
        if (QStringList{"xlsx", "xlsm", "ods"}.contains(QFileInfo(path).suffix().toLower()))
            refuse(Tr::tr("It is a workbook. Save the sheet as CSV, and import that."));
        if (depth == maxArchiveDepth)
            refuse(Tr::tr("Archives are nested more than %1 deep here. Unpack it first.").arg(maxArchiveDepth));
        for (; entry; entry = archive.nextEntry()) {
            // What is passed over is unpacked too.
            m_unpacked.declared += std::clamp<qint64>(archive_entry_size(entry), 0, qint64{1} << 40);
            ++m_unpacked.members;
            checkExpansion();
            const QString name = QDir::cleanPath(QString::fromUtf8(archive_entry_pathname(entry)));
            if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry)
                || std::ranges::any_of(name.split('/'), isClutter))
                continue;
            guard(path + '/' + name, [&] {
                Archive member;
                member.open(content);
                visitMembers(path + '/' + name, member, depth + 1);
            });
        }
    }

    /// Of the file in hand.
    struct Unpacked
    {
        qint64 fileSize = 0;
        qint64 members = 0;
        qint64 declared = 0;
        std::array<qint64, maxArchiveDepth + 1> read{}; // by depth
    };

    Unpacked m_unpacked;
    const FileVisitor &m_visitor;
    const Progress &m_progress;
    QStringList m_files;
    QSet<QString> m_folders;
    const Archive *m_outermost = nullptr;
    qint64 m_total = 0;
    qint64 m_done = 0;
};

} // namespace

void walkFiles(const QStringList &paths, const FileVisitor &visitor, const Progress &progress)
{
    Walker walker(visitor, progress);
    for (const QString &path : paths)
        walker.collect(path, true);
    walker.visitAll();
}

bool isClutter(const QString &name)
{
    return (name.startsWith('.') && name != "." && name != "..") || name == "__MACOSX" || name == "Thumbs.db"
        || name.contains(".fscase");
}

bool endsImport(const Error &error)
{
    return error.kind == Error::Kind::Cancelled || error.kind == Error::Kind::Storage;
}

} // namespace fabricscope
