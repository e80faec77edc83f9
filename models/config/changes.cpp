#include "config/changes.h"

#include "config/grammar.h"
#include "config/wording.h"
#include "core/containers.h"
#include "core/error.h"
#include "core/patterns.h"
#include "core/text.h"
#include "core/units.h"

#include <re2/set.h>

namespace fabricscope::config {

namespace {

struct TopicRule
{
    Topic topic;
    const char *pattern;
};

// The first that matches a statement with its path decides.
constexpr std::array topicRules{
    TopicRule{Topic::Description, R"((?:^| )(?:description|remark|alias|policy_desc) |^banner |^vlan \d+ name )"},
    TopicRule{Topic::Secret, R"(masked-[0-9a-f]{4})"},
    TopicRule{Topic::Management, R"(^(?:flex_counter_table|crm) )"},
    TopicRule{Topic::Watchdog, R"(pfc_?wd|watch-?dog)"},
    TopicRule{Topic::QosMap,
              R"(dscp|_to_\w+_map|_to_queue|qos (?:trust|map|mapping)|classifier|traffic-class|prio_tc)"},
    TopicRule{Topic::Pfc, R"(\bpfc|priority-flow-control|\broce\b|no-drop|congestion-notification|port_qos_map)"},
    TopicRule{Topic::Ecn, R"(\becn|_ecn|wred|random-detect|congestion-control|drop-profile)"},
    TopicRule{Topic::Mtu, R"(mtu)"},
    TopicRule{Topic::Shutdown, R"(^(?:interface|port|router bgp).*(?:shutdown|admin_status|link state| disable$))"},
    TopicRule{
        Topic::Buffer,
        R"(buffer|headroom|scheduler|^queue |cable_length|\bqos\b|class-of-service|service-(?:policy|profile)|^policy-map|tx-queue)"},
    TopicRule{Topic::Link, R"(\b(?:speed|fec|error-correction|auto-?neg\w*|lanes|breakout|link_type\w*)\b)"},
    TopicRule{Topic::Rdma, R"(^nccl_|^device #|routing_engine|^ar_|numa_balancing)"},
    TopicRule{
        Topic::Management,
        R"(^(?:system|service|snmp|ntp|syslog|logging|log |tacplus|tacacs|radius|aaa|username|management|mgmt_|clock|ip name-server|line |versions?|frr version|hostname|telemetry|restapi))"},
    TopicRule{Topic::Filter, R"(access-(?:list|group)|\bacl|^firewall|filter (?:input|output))"},
    TopicRule{Topic::Routing,
              R"(bgp|ospf|isis|rout(?:e|ing)|prefix-list|community|policy-|evpn|\bvrf\b|neighbor |bfd)"},
    TopicRule{Topic::Address, R"(address |^\w*interface \S+\|)"},
    TopicRule{Topic::Vlan, R"(vlan|switchport|bridge|vxlan|spanning-tree|mlag|channel|bond)"},
};

Topic topicOf(std::string_view fullText)
{
    static const auto patterns = [] {
        RE2::Options options(RE2::Latin1);
        options.set_case_sensitive(false);
        auto set = std::make_unique<RE2::Set>(options, RE2::UNANCHORED);
        for (const TopicRule &rule : topicRules)
            set->Add(rule.pattern, nullptr);
        set->Compile();
        return set;
    }();
    std::vector<int> matched;
    return patterns->Match(fullText, &matched)
        ? topicRules.at(static_cast<std::size_t>(std::ranges::min(matched))).topic
        : Topic::Other;
}

/// Of a whole section, that of its weightiest statement.
Topic topicOf(const Tree &tree, StatementId id, bool isWhole)
{
    Topic topic = Topic::Description;
    for (const StatementId each : isWhole ? leavesOf(tree, id) : std::vector{id})
        topic = std::min(topic, topicOf(fullTextOf(tree, each)));
    return topic;
}

/// The priorities that these statements make lossless.
QString losslessBy(const Tree &tree, StatementId id)
{
    static const Pattern priorities(
        R"(pfc_enable ([\d,]+)|[^o] priority-flow-control priority (\d) (?:no-drop|enable)|qos pfc .*switch-priority (\d)|pause .*pfc-cos ([\d ,]+)|(roce (?:mode )?lossless))");
    QString digits;
    for (const StatementId leaf : id ? leavesOf(tree, id) : std::vector<StatementId>()) {
        const std::string text = "x " + fullTextOf(tree, leaf);
        const Pattern::Groups found = priorities.find(text).value_or(Pattern::Groups());
        digits += found[5].empty()
            ? toQString(found[1]) + toQString(found[2]) + toQString(found[3]) + toQString(found[4])
            : "3";
    }
    return digits.remove(',').remove(' ');
}

QString effectOf(const Matcher &matcher, const Change &change)
{
    if (change.topic == Topic::Pfc && change.match.kind != Match::Kind::Moved) {
        const QString before = losslessBy(matcher.before(), change.match.before);
        const QString after = losslessBy(matcher.after(), change.match.after);
        for (const auto &[had, has, sentence] : {std::tuple(before, after, Tr::tr("loses PFC on priority %1")),
                                                 std::tuple(after, before, Tr::tr("gains PFC on priority %1"))}) {
            QStringList only;
            for (const QChar digit : had) {
                if (!has.contains(digit))
                    addOnce(only, QString(digit));
            }
            if (!only.isEmpty())
                return sentence.arg(only.join(", "));
        }
    }
    const auto brief = [](const QString &text) {
        constexpr qsizetype longest = 70;
        const QString line = text.section('\n', 0, 0);
        return line.size() > longest || line.size() < text.size() ? line.left(longest) + "…" : line;
    };
    if (change.topic == Topic::Secret && change.before && change.after)
        return Tr::tr("has another secret, or the same one encrypted anew, in “%1”")
            .arg(brief(change.after->section("masked-", 0, 0).trimmed()));
    return change.match.kind == Match::Kind::Moved
        ? Tr::tr("tries “%1” in another order").arg(brief(toQString(lineOf(matcher.after(), change.match.after))))
        : !change.before ? Tr::tr("gains “%1”").arg(brief(*change.after))
        : !change.after  ? Tr::tr("loses “%1”").arg(brief(*change.before))
                         : Tr::tr("has “%1” in place of “%2”").arg(brief(*change.after), brief(*change.before));
}

QString placedLine(const Tree &tree, StatementId id)
{
    const std::string_view group = orderGroupOf(tree, id);
    int position = 1;
    for (StatementId each = tree[tree[id].parent].firstChild; each != id; each = tree[each].next)
        position += isWordTree(tree.dialect()) || tree[id].parent != Tree::root || tree[each].text.starts_with(group)
            ? 1
            : 0;
    return Tr::tr("%1 (position %2)").arg(toQString(lineOf(tree, id)), QString::number(position));
}

} // namespace

double weightOf(Topic topic)
{
    constexpr std::array weights{1.0, 0.9,  0.9, 0.85, 0.8,  0.75, 0.7, 0.7, 0.65,
                                 0.6, 0.55, 0.5, 0.5,  0.35, 0.3,  0.2, 0.05};
    return weights.at(static_cast<std::size_t>(topic));
}

std::string_view idOf(Topic topic)
{
    constexpr std::array ids{"pfc",     "shutdown", "mtu",    "qos_map",    "ecn",        "watchdog",
                             "buffer",  "link",     "rdma",   "routing",    "filter",     "vlan",
                             "address", "other",    "secret", "management", "description"};
    return ids.at(static_cast<std::size_t>(topic));
}

QString titleOf(Topic topic)
{
    return QStringList{"PFC",
                       Tr::tr("Shutdown"),
                       "MTU",
                       Tr::tr("QoS maps"),
                       "ECN",
                       Tr::tr("Watchdog"),
                       Tr::tr("Queues"),
                       Tr::tr("Speed, FEC"),
                       "RDMA",
                       Tr::tr("Routing"),
                       Tr::tr("Filters"),
                       Tr::tr("VLANs"),
                       Tr::tr("Addresses"),
                       Tr::tr("Other"),
                       Tr::tr("Secrets"),
                       Tr::tr("Management"),
                       Tr::tr("Descriptions")}
        .at(static_cast<int>(topic));
}

IgnoreRules::IgnoreRules(const QStringList &patterns)
{
    for (const QString &text : patterns) {
        if (const RE2 trial(text.toStdString(), RE2::Quiet); !trial.ok())
            refuse(Tr::tr("\"%1\" is not a regular expression (%2).").arg(text, toQString(trial.error())));
        m_patterns.push_back(std::make_shared<const Pattern>(text.toStdString()));
    }
}

bool IgnoreRules::covers(const Matcher &matcher, const Match &match) const
{
    // A section that came or went is ignored only if all of it is.
    const auto coversAll = [&](const Tree &tree, StatementId id) {
        return !id
            || std::ranges::all_of(
                match.before && match.after ? std::vector{id} : leavesOf(tree, id), [&](StatementId each) {
                    return std::ranges::any_of(m_patterns, [text = fullTextOf(tree, each)](const auto &pattern) {
                        return pattern->isIn(text);
                    });
                });
    };
    return !m_patterns.empty() && coversAll(matcher.before(), match.before) && coversAll(matcher.after(), match.after);
}

QString placeOf(const Change &change, const QStringList &ports)
{
    if (ports.size() > 2)
        return Tr::tr(" on %1 ports").arg(ports.size());
    if (!ports.isEmpty())
        return change.effect.contains(ports.front()) && ports.size() == 1
            ? QString()
            : Tr::tr(" on %1").arg(ports.join(Tr::tr(" and ")));
    return change.path.isEmpty() ? QString() : Tr::tr(" in %1").arg(change.path.join(" › "));
}

QString summaryOf(const std::vector<Change> &changes)
{
    const Change &first = *std::ranges::min_element(changes, {}, &Change::topic);
    QStringList ports;
    std::size_t others = 0;
    for (const Change &change : changes) {
        if (&change != &first && (change.effect != first.effect || change.port.isEmpty()))
            ++others;
        else if (!change.port.isEmpty())
            addOnce(ports, change.port);
    }
    return first.effect + placeOf(first, ports)
        + (others == 0 ? QString()
                       : counted(others, Tr::tr(", with %1 other change"), Tr::tr(", with %1 other changes")));
}

Change describe(const Matcher &matcher, const Match &match)
{
    const Tree &tree = matcher.treeOf(match);
    const StatementId id = Matcher::idOf(match);
    const bool isWhole = !match.before || !match.after;
    const auto textOf = [&](const Tree &side, StatementId statement) -> std::optional<QString> {
        if (!statement)
            return std::nullopt;
        return match.kind == Match::Kind::Moved
            ? placedLine(side, statement)
            : toQString(isWhole ? blockOf(side, statement) : lineOf(side, statement));
    };
    Change change{match,
                  {},
                  textOf(matcher.before(), match.before),
                  textOf(matcher.after(), match.after),
                  toQString(portOf(tree, id)),
                  topicOf(tree, id, isWhole)};
    std::ranges::transform(pathOf(tree, id), std::back_inserter(change.path), toQString);
    change.effect = effectOf(matcher, change);
    return change;
}

Changes changesOf(const Matcher &matcher, const IgnoreRules &rules)
{
    Changes changes;
    for (const Match &match : matcher.differences()) {
        if (match.kind == Match::Kind::Identity)
            ++changes.ofIdentity;
        else if (rules.covers(matcher, match))
            ++changes.ignored;
        else
            changes.list.push_back(describe(matcher, match));
    }
    return changes;
}

} // namespace fabricscope::config
