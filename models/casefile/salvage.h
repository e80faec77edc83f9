#pragma once

#include <QMap>
#include <QString>

namespace fabricscope {

struct Salvage
{
    QMap<QString, QString> userData;
    int brokenRows = 0;        // found, but not whole
    bool hasLostPages = false; // and with them, perhaps, any number of rows
};

/// Finds the rows of user data without the header or the schema, and if need be by looking at every page. It only
/// reads. Throws Failure if the file cannot be read.
Salvage salvageUserData(const QString &casePath);

} // namespace fabricscope
