#include "casefile/userdata.h"

#include "casefile/database.h"
#include "casefile/rows.h"

namespace fabricscope {

QMap<QString, QString> readUserData(const QString &casePath)
{
    QMap<QString, QString> data;
    Database(casePath, Database::Access::Read).use([&](SQLite::Database &sql) {
        for (rows::Cursor row(sql, "SELECT name, value FROM user_data"); row.next();)
            data[row.get<QString>(0)] = row.get<QString>(1);
    });
    return data;
}

void writeUserData(const QString &casePath, const QString &name, const QString &value)
{
    writeUserData(casePath, {{name, value}});
}

void writeUserData(const QString &casePath, const QMap<QString, QString> &data)
{
    Database(casePath, Database::Access::Write).transact([&](SQLite::Database &sql) {
        for (auto row = data.begin(); row != data.end(); ++row)
            rows::execute(sql, "REPLACE INTO user_data VALUES (?, ?)", row.key(), row.value());
    });
}

void writeClockOffset(const QString &casePath, const QString &clockName, Duration offset)
{
    if (std::chrono::abs(offset) > std::chrono::days(366))
        refuse(Tr::tr("A clock offset may be a year at most."));
    Database(casePath, Database::Access::Write).transact([&](SQLite::Database &sql) {
        rows::execute(sql, "REPLACE INTO clock VALUES (?, ?)", clockName, offset.count());
    });
}

} // namespace fabricscope
