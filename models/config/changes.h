#pragma once

#include "config/matcher.h"

#include <QStringList>

namespace fabricscope {
class Pattern;
}

namespace fabricscope::config {

/// What a change touches, from the most consequential for a GPU fabric down.
enum class Topic {
    Pfc,
    Shutdown,
    Mtu,
    QosMap,
    Ecn,
    Watchdog,
    Buffer,
    Link,
    Rdma,
    Routing,
    Filter,
    Vlan,
    Address,
    Other,
    Secret,
    Management,
    Description
};

/// From 0 to 1.
double weightOf(Topic topic);
/// "pfc"
std::string_view idOf(Topic topic);
/// "PFC"
QString titleOf(Topic topic);

struct Change
{
    Match match;
    QStringList path;
    std::optional<QString> before; // a section that came or went has a line for each statement
    std::optional<QString> after;
    QString port;
    Topic topic = Topic::Other;
    QString effect; // "loses PFC on priority 3"
};

/// RE2 patterns for changes that do not matter to a site. Each is tried on the path and the line, joined by blanks.
class IgnoreRules
{
public:
    IgnoreRules() = default;
    /// Throws Failure for one that is no pattern.
    explicit IgnoreRules(const QStringList &patterns);

    void add(const IgnoreRules &more)
    {
        m_patterns.insert(m_patterns.end(), more.m_patterns.begin(), more.m_patterns.end());
    }
    bool covers(const Matcher &matcher, const Match &match) const;

private:
    std::vector<std::shared_ptr<const Pattern>> m_patterns;
};

struct Changes
{
    std::vector<Change> list; // in the config's order
    std::size_t ignored = 0;
    std::size_t ofIdentity = 0;
};

/// "loses PFC on priority 3 on 16 ports, and has 2 other changes". The list must not be empty.
QString summaryOf(const std::vector<Change> &changes);
/// " on Ethernet8", " on 16 ports", or " in router bgp 65001".
QString placeOf(const Change &change, const QStringList &ports);

Change describe(const Matcher &matcher, const Match &match);
Changes changesOf(const Matcher &matcher, const IgnoreRules &rules);

} // namespace fabricscope::config
