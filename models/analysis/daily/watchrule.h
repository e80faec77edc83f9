#pragma once

#include "analysis/daily/filed.h"
#include "cloud/cloud.h"

namespace fabricscope {

enum class Severity { Warning, Critical };

QStringList severityNames();

struct WatchRule : Filed
{
    static constexpr const char *shelf = "rule";
    enum class Aggregate { Mean, Max, Min, P95 };
    enum class Side { Above, Below };

    QString name;
    QString signal;
    QStringList scope;
    Duration window = std::chrono::minutes(5);
    Aggregate aggregate = Aggregate::Mean;
    Side side = Side::Above;
    std::optional<double> warning;
    std::optional<double> critical;
    QString steps;
    bool isEnabled = true;

    std::vector<FormField> fields();
    void check() const;
};

/// A stretch of time in which a rule held for one component.
struct Firing
{
    Component component;
    TimeRange during;
    Severity severity = Severity::Warning; // at its worst
    double worst = 0;
    std::optional<Severity> standing; // at the end of the range, if it lasts
};

/// The starter set as the user has changed it, and the user's own.
std::vector<WatchRule> rulesIn(const UserData &data);
/// What its scope stands for. Throws Failure if it names what the case lacks.
std::vector<Component> componentsOf(const Cloud &cloud, const WatchRule &rule, Time moment);
/// The gravest first. Throws Failure likewise.
std::vector<Firing> findFirings(const Cloud &cloud, const WatchRule &rule, TimeRange range);

/// A rule that holds now.
struct RuleAlert
{
    WatchRule rule;
    std::vector<Firing> firings;

    Severity severity() const { return firings.front().standing.value_or(Severity::Warning); }
};

/// A rule whose scope the case lacks holds for nothing.
std::vector<RuleAlert> alertsAt(const Cloud &cloud, const std::vector<WatchRule> &rules, Time moment);

} // namespace fabricscope
