#include "core/savefile.h"

#include "core/error.h"

#include <QDir>
#include <QSaveFile>

namespace fabricscope {

void saveFile(const QString &path, const QByteArray &content)
{
    if (path.endsWith(".fscase"))
        fail(Error::Kind::Refused, path, Tr::tr("That is the name of a case. Give the file another."));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit())
        fail(Error::Kind::Storage, path, Tr::tr("It cannot be written: %1.").arg(file.errorString()));
}

void makeFolder(const QString &path)
{
    if (!QDir(path).mkpath("."))
        fail(Error::Kind::Storage, path, Tr::tr("This folder cannot be made."));
}

} // namespace fabricscope
