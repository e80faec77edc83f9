#include "sources/site/customers.h"

#include "core/formfield.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace fabricscope {

namespace {

using Kind = SettingRecord::Kind;

void needMap(const YAML::Node &node, const Reading &reading)
{
    if (!node.IsMap())
        reading.reject(node.Mark().line + 1, Tr::tr("Expected lines of the form \"name: value\"."));
}

void addMembers(Kind kind, const QString &tenant, const YAML::Node &list, Reading &reading)
{
    QStringList names = list.IsSequence() ? QStringList() : listIn(yaml::text(list));
    for (const YAML::Node &name : list)
        names.append(yaml::text(name));
    std::vector<SettingRecord> &settings = reading.records.settings;
    for (const QString &name : std::as_const(names)) {
        if (std::ranges::any_of(settings, [&](const SettingRecord &other) {
                return other.kind == kind && other.key == name && other.value != tenant;
            }))
            reading.reject(list.Mark().line + 1, Tr::tr("\"%1\" is given to two tenants.").arg(name));
        settings.push_back({.kind = kind, .key = name, .value = tenant});
    }
}

QString logoAt(const YAML::Node &path, const Reading &reading)
{
    constexpr qint64 mostBytes = 1 << 20;
    QFile file(QFileInfo(reading.info.source).dir().filePath(yaml::text(path)));
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        reading.reject(path.Mark().line + 1, Tr::tr("The logo %1 cannot be read.").arg(file.fileName()));
    const QByteArray image = file.read(mostBytes + 1);
    const bool isPng = image.startsWith("\x89PNG");
    if (image.size() > mostBytes || !(isPng || image.startsWith("\xff\xd8\xff")))
        reading.reject(path.Mark().line + 1, Tr::tr("A logo is a PNG or JPEG file of at most 1 MiB."));
    return (isPng ? "data:image/png;base64," : "data:image/jpeg;base64,") + image.toBase64();
}

} // namespace

void readTenants(const YAML::Node &tenants, Reading &reading)
{
    needMap(tenants, reading);
    for (const auto &tenant : tenants) {
        needMap(tenant.second, reading);
        const QString name = yaml::text(tenant.first);
        for (const auto &field : tenant.second) {
            const QString key = yaml::text(field.first);
            const int line = field.first.Mark().line + 1;
            if (key == "accounts" || key == "leases") {
                addMembers(key == "leases" ? Kind::TenantLease : Kind::TenantAccount, name, field.second, reading);
            } else if (key == "timezone") {
                if (const auto zone = findZone(yaml::text(field.second)); !zone)
                    reading.reject(line, zone.error().message);
                reading.records.settings.push_back({Kind::TenantZone, {}, name, yaml::text(field.second)});
            } else if (key == "knows_node_names") {
                reading.records.settings.push_back(
                    {Kind::TenantKnowsNodes, {}, name, field.second.as<bool>() ? "yes" : ""});
            } else {
                reading.reject(
                    line, Tr::tr("\"%1\" is not one of accounts, leases, timezone and knows_node_names.").arg(key));
            }
        }
    }
}

void readProvider(const YAML::Node &provider, Reading &reading)
{
    needMap(provider, reading);
    for (const auto &field : provider) {
        const QString key = yaml::text(field.first);
        if (key != "name" && key != "logo")
            reading.reject(field.first.Mark().line + 1, Tr::tr("\"%1\" is neither name nor logo.").arg(key));
        reading.records.settings.push_back(
            {.kind = key == "name" ? Kind::ProviderName : Kind::ProviderLogo,
             .value = key == "name" ? yaml::text(field.second) : logoAt(field.second, reading)});
    }
}

} // namespace fabricscope
