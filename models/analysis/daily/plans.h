#pragma once

#include "analysis/daily/filed.h"

namespace fabricscope {

/// Who looks into an exception. Its id is the exception's.
struct FollowUp : Filed
{
    static constexpr const char *shelf = "followup";

    QString summary;
    QStringList components;
    QString owner;
    QString nextEvidence;
    std::optional<Time> due;
    bool isDone = false;
    QString incident;

    std::vector<FormField> fields();
    void check() const { }
};

/// A change that is measured, or a failure drill.
struct ChangeRecord : Filed
{
    static constexpr const char *shelf = "change";
    enum class State { Open, Kept, RolledBack, Abandoned };

    QString title;
    QString owner;
    QStringList scope;
    QString hypothesis;
    QString prechecks;
    QString baseline;
    QString signal;
    std::optional<double> expectedPercent;
    std::optional<double> abortPercent = 10;
    QString rollback;
    std::optional<Time> at;
    Duration window = std::chrono::minutes(30);
    bool isDrill = false;
    std::optional<Time> restored;
    State state = State::Open;

    std::vector<FormField> fields();
    void check() const;
};

struct VendorCase : Filed
{
    static constexpr const char *shelf = "vendor";

    QString vendor;
    QString number;
    QStringList components;
    QString summary;
    bool isClosed = false;

    std::vector<FormField> fields();
    void check() const;
};

} // namespace fabricscope
