#include "sources/zipwriter.h"

#include "core/timestamp.h"

#include <archive.h>
#include <archive_entry.h>
#include <memory>

namespace fabricscope {

QByteArray zipOf(const std::map<QString, QString> &files)
{
    QByteArray zip;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
    const auto check = [&writer](la_ssize_t result) {
        if (result < 0)
            refuse(Tr::tr("The zip cannot be made: %1.").arg(archive_error_string(writer.get())));
    };
    const auto write = [](archive *, void *to, const void *bytes, std::size_t size) {
        static_cast<QByteArray *>(to)->append(static_cast<const char *>(bytes), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    check(archive_write_set_format_zip(writer.get()));
    check(archive_write_set_bytes_in_last_block(writer.get(), 1));
    check(archive_write_open(writer.get(), &zip, nullptr, write, nullptr));
    for (const auto &[path, text] : files) {
        const QByteArray content = text.toUtf8();
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), path.toUtf8().constData());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), content.size());
        archive_entry_set_mtime(entry.get(), msOf(now()) / 1000, 0);
        check(archive_write_header(writer.get(), entry.get()));
        check(archive_write_data(writer.get(), content.constData(), static_cast<std::size_t>(content.size())));
    }
    check(archive_write_close(writer.get()));
    return zip;
}

} // namespace fabricscope
