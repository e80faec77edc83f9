#pragma once

#include <QByteArray>
#include <QString>

#include <map>

namespace fabricscope {

/// Of texts by their paths. Throws Failure.
QByteArray zipOf(const std::map<QString, QString> &files);

} // namespace fabricscope
