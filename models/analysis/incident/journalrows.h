#pragma once

#include "core/timestamp.h"

#include <QJsonObject>
#include <QMap>

#include <vector>

namespace fabricscope {

// Rows of user data that are never rewritten, named "PREFIX/ID/MILLISECONDS/RANDOM".

using UserData = QMap<QString, QString>;

constexpr const char *filedPrefix = "filed-";

struct JournalRow
{
    QString id; // of what it records
    QString name;
    QString value;
};

/// All the rows of one id, each field as it was last written.
struct Folded
{
    QString id;
    Time opened;
    QString author; // of the first row
    QJsonObject fields;
};

/// In the order in which they were opened.
std::vector<Folded> foldRows(const UserData &data, const QString &prefix);
/// For no id, a new one.
JournalRow rowFor(const UserData &data, const QString &prefix, QString id, QJsonObject fields, const QString &author);
Time writtenAt(const QString &name);
/// Only these are written, so that two people's changes to different fields both stand.
QJsonObject changedFields(const QJsonObject &before, QJsonObject after);
/// A credential that is pasted into a note does not reach the case. Throws Failure for a text that is too long.
QString storable(const QString &text);

} // namespace fabricscope
