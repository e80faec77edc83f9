#pragma once

#include "cloud/cloud.h"

#include <QUrl>

// Links and commands that take a component to another tool. Names from evidence only ever fill a value in.
namespace fabricscope {

/// By name: name, host, switch, port, gpu, uuid, guid, from, to, from_ms and to_ms, as far as the component has them.
using Placeholders = std::map<QString, QString>;
Placeholders placeholdersOf(const Cloud &cloud, Component component, TimeRange window);

struct WebLink
{
    QString title;
    QUrl url;
};

/// The site's links whose placeholders can all be filled.
std::vector<WebLink> webLinksFor(const Cloud &cloud, const Placeholders &values);

/// The program and its arguments. The pattern is split into words first, so no name can add one.
/// Throws Failure for a placeholder without a value, or a value that a program could take for more than a name.
QStringList commandFor(const QString &pattern, const Placeholders &values);

} // namespace fabricscope
