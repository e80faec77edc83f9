#include "analysis/capacity/review.h"
#include "analysis/census.h"
#include "analysis/comparison.h"
#include "analysis/daily/dailyreview.h"
#include "analysis/impact.h"
#include "analysis/scope.h"
#include "analysis/search.h"
#include "analysis/story/tell.h"
#include "casefile/bytes.h"
#include "casefile/salvage.h"
#include "casefile/samplecodec.h"
#include "casefile/userdata.h"
#include "tests/fuzz/targets.h"
#include "workspace/cases.h"

#include <QFile>
#include <QTemporaryDir>

#include <SQLiteCpp/SQLiteCpp.h>

namespace fabricscope::fuzz {

namespace {

const QByteArray &wholeCase()
{
    static const QByteArray bytes = [] {
        QFile file(SOURCE_DIR "/tests/data/format-1.fscase");
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }();
    return bytes;
}

QString written(const QByteArray &bytes)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath("case"));
    for (const char *log : {"-wal", "-shm", "-journal"})
        QFile::remove(file.fileName() + log);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        std::abort();
    return file.fileName();
}

bool askEverything(const QString &path)
{
    const auto opened = openCloud(path);
    const Cloud &cloud = *opened;
    const UserData data = readUserData(path);
    takeCensus(cloud);
    const TimeRange window = cloud.defaultWindow();
    const auto ask = [](const auto &...questions) { ((std::ignore = attempt(questions)), ...); };
    ask([&] { findScope(cloud, {.id = "1"}); }, [&] { findImpact(cloud, "leaf1/3", window, RoutingMode::Static); },
        [&] { compareNode(cloud, "n4", "n1", window); }, [&] { reviewCapacity(cloud, window, QTimeZone::utc()); },
        [&] { reviewDay(cloud, data, {}); }, [&] { tellStory(cloud, data, {.tenant = "aurora"}); },
        [&] { SearchIndex(cloud).find("n", 9); });
    return true;
}

/// A number below `count`, from the first `size` bytes.
std::uint64_t take(std::string_view &input, std::size_t size, std::uint64_t count = ~std::uint64_t{0})
{
    std::uint64_t number = 0;
    input.remove_prefix(input.copy(reinterpret_cast<char *>(&number), size));
    return number % count;
}

/// The input is a list of cells to change, which gets past SQLite's own checks and into ours.
bool readEditedRows(std::string_view input)
{
    const QString path = written(wholeCase());
    SQLite::Database sql(path.toStdString(), SQLite::OPEN_READWRITE);
    sql.exec("PRAGMA synchronous = OFF");
    std::vector<std::pair<std::string, std::string>> columns;
    for (SQLite::Statement all(
             sql, "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'");
         all.executeStep();)
        columns.emplace_back(all.getColumn(0).getString(), '"' + all.getColumn(1).getString() + '"');
    for (int edit = 0; edit < 4 && !input.empty(); ++edit) {
        const auto &[table, column] = columns[take(input, 1, columns.size())];
        const std::string value
            = std::array<
                  std::string,
                  6>{"NULL",
                     "?1",
                     "?1 % 300",
                     "-(?1 % 300)",
                     "?2",
                     "substr(" + column + ", 1, ?1 % 256) || ?2 || substr(" + column + ", ?1 % 256 + 1 + length(?2))"}
                  .at(take(input, 1, 6));
        const bool hasRowIds = table != "meta" && table != "user_data" && table != "clock";
        SQLite::Statement change(sql,
                                 "UPDATE OR IGNORE " + table + " SET " + column + " = " + value + " WHERE "
                                     + (hasRowIds ? "rowid" : "length(" + column + ')')
                                     + " % ?3 = 0 AND ?1 NOT NULL AND ?2 NOT NULL");
        change.bind(1, static_cast<std::int64_t>(take(input, 8)));
        change.bind(3, 1 + static_cast<int>(take(input, 1, 5)));
        const std::size_t length = take(input, 1, 40);
        change.bind(2, std::string(input.substr(0, length)));
        input.remove_prefix(std::min(length, input.size()));
        change.tryExecuteStep();
        change.tryReset();
    }
    return askEverything(path);
}

/// The input is a list of bytes to overwrite.
bool readEditedBytes(std::string_view input)
{
    QByteArray damaged = wholeCase();
    while (!input.empty()) {
        const std::uint64_t page = take(input, 1, static_cast<std::uint64_t>(damaged.size()) / 4096);
        const std::uint64_t offset = (take(input, 2, 600) + 4096 - 500) % 4096; // most of a page's middle is unused
        damaged.data()[page * 4096 + offset] = static_cast<char>(take(input, 1));
    }
    const QString path = written(damaged);
    salvageUserData(path);
    return askEverything(path);
}

} // namespace

void addCaseReaders(Targets &targets)
{
    targets["case-rows"] = readEditedRows;
    targets["case-bytes"] = readEditedBytes;
    targets["case-block"] = [](std::string_view bytes) {
        const BlockDecoder block(compress(bytes));
        for (std::size_t position = 0;; ++position) { // until it throws
            block.endsIfFlat(position);
            block.series(position);
        }
        return true;
    };
}

} // namespace fabricscope::fuzz
