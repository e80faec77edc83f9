#include "app/desktop/settings.h"

#include <QFileInfo>
#include <QSettings>

namespace fabricscope::settings {

QStringList recentCases()
{
    QStringList paths = QSettings().value("recentCases").toStringList();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentCase(const QString &path)
{
    constexpr qsizetype most = 8;
    QStringList paths = QStringList{path} + recentCases();
    paths.removeDuplicates();
    QSettings().setValue("recentCases", paths.mid(0, most));
}

Shade shade()
{
    return QSettings().value("darkTheme", currentShade() == Shade::Dark).toBool() ? Shade::Dark : Shade::Light;
}

void setShade(Shade shade)
{
    QSettings().setValue("darkTheme", shade == Shade::Dark);
}

TypeSize typeSize()
{
    return QSettings().value("largeType").toBool() ? TypeSize::Large : TypeSize::Usual;
}

void setTypeSize(TypeSize size)
{
    QSettings().setValue("largeType", size == TypeSize::Large);
}

QByteArray geometry()
{
    return QSettings().value("geometry").toByteArray();
}

void setGeometry(const QByteArray &geometry)
{
    QSettings().setValue("geometry", geometry);
}

} // namespace fabricscope::settings
