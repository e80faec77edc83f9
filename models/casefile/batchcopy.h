#pragma once

#include "casefile/revision.h"

namespace SQLite {
class Database;
}

namespace fabricscope {

/// From the case that is attached as "other", as a hidden batch. Nothing if this case has it already.
std::optional<BatchId> copyBatch(SQLite::Database &sql, BatchId theirs);

} // namespace fabricscope
