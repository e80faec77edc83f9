#pragma once

#include "core/error.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include <mutex>

namespace fabricscope {

bool isSqliteFile(const QString &path);

/// One connection to a case file, for one thread at a time.
class Database
{
public:
    enum class Access { Read, Write, Create };

    /// Refuses a file that is not a case, or is of a newer format. Create sets up an empty file as a new case.
    Database(const QString &path, Access access);
    ~Database();
    Database(const Database &) = delete;
    Database &operator=(const Database &) = delete;

    /// Runs SQL, and turns its exceptions into a Failure that says what to do.
    template <class Work>
    auto use(const Work &work)
    {
        const std::scoped_lock lock(m_mutex);
        try {
            return work(*m_connection);
        } catch (const SQLite::Exception &problem) {
            failWith(problem);
        }
    }

    template <class Work>
    void transact(const Work &work)
    {
        use([&](SQLite::Database &sql) {
            SQLite::Transaction transaction(sql, SQLite::TransactionBehavior::IMMEDIATE);
            work(sql);
            transaction.commit();
        });
    }

private:
    [[noreturn]] void failWith(const SQLite::Exception &problem);

    QString m_path;
    bool m_isDamaged = false;
    std::mutex m_mutex;
    std::optional<SQLite::Database> m_connection;
};

} // namespace fabricscope
