#pragma once

#include "analysis/incident/journalrows.h"

namespace fabricscope {

class CaseUpdate;

constexpr const char *retentionName = "retention"; // in the user data

/// Throws Failure.
std::optional<Duration> readRetention(const QString &length);
/// For how long samples are kept; nothing for ever.
std::optional<Duration> retentionIn(const UserData &data);
/// "14d", or "off". It applies at once, and gives how many pieces of evidence went. Throws Failure.
std::int64_t setRetention(const QString &casePath, const QString &length);
QString retentionText(std::optional<Duration> kept, std::int64_t removed);
/// After a pull, whose batches it leaves alone.
std::int64_t applyRetention(CaseUpdate &update, Time sparedFrom);

} // namespace fabricscope
