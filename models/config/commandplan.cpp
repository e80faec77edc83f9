#include "config/grammar.h"
#include "config/matcher.h"
#include "config/plan.h"
#include "core/patterns.h"
#include "core/text.h"
#include "core/tr.h"

#include <map>
#include <set>

namespace fabricscope::config {

namespace {

std::string_view neighbourIn(std::string_view command)
{
    command.remove_prefix(command.starts_with("no ") ? 3 : 0);
    return takeWord(command) == "neighbor" ? takeWord(command) : std::string_view();
}

std::string negationOf(std::string_view command)
{
    // These refuse their old value, or need none.
    static const Pattern byName(
        R"(^((?:neighbor \S+ )?description|name|banner \w+|username \S+|neighbor \S+ password|seq \d+|\d+)(?:\s|$))");
    if (command.starts_with("no "))
        return std::string(command.substr(3));
    const auto name = byName.find(command);
    return "no " + std::string(name ? (*name)[1] : command);
}

/// For FRR, EOS and NX-OS.
class CommandPlan
{
public:
    CommandPlan(const Tree &from, const Tree &to)
        : m_from(from)
        , m_to(to)
        , m_matcher(from, to, Devices::Same)
    {
    }

    std::string section(const Match &pair, std::size_t depth, std::set<std::string_view> goneNeighbours) const
    {
        const std::vector<Match> children = m_matcher.childrenOf(pair);
        const std::set<StatementId> redone = toRedo(children);
        const auto flipsDefault = [this](const Match &child) {
            return child.kind != Match::Kind::Same
                && m_matcher.treeOf(child)[Matcher::idOf(child)].text == noDefaultFamily;
        };
        const bool isFlipped = m_to.dialect() == Dialect::Frr && pair.before && pair.after
            && std::ranges::any_of(children, flipsDefault);
        std::string text = removals(children, redone, depth, goneNeighbours);
        for (const Match &child : children) {
            if (!child.after)
                continue;
            const bool isAnew = !child.before || redone.contains(child.after)
                || goneNeighbours.contains(neighbourIn(m_to[child.after].text));
            const std::string inside
                = section(isAnew ? Match{Match::Kind::Added, {}, child.after} : child, depth + 1, goneNeighbours);
            if (isAnew || child.kind == Match::Kind::Changed || !inside.empty())
                text += block(m_to[child.after].text, inside, depth);
        }
        return isFlipped ? text + block(unicast, activations(pair.after, depth + 1), depth) : text;
    }

private:
    static constexpr std::string_view noDefaultFamily = "no bgp default ipv4-unicast";
    static constexpr std::string_view unicast = "address-family ipv4 unicast";

    /// FRR lists only the neighbours whose activation is not the default, so a new default changes what every such
    /// line, and the lack of one, means.
    std::string activations(StatementId router, std::size_t depth) const
    {
        static const Pattern defined(R"(^neighbor (\S+) (?:(?:interface )?remote-as |peer-group$))");
        const bool isDefault = !m_to.find(router, noDefaultFamily);
        std::set<std::string> commands;
        for (const StatementId id : m_to.childrenOf(router)) {
            if (const auto found = defined.find(m_to[id].text)) {
                const std::string on = "neighbor " + std::string((*found)[1]) + " activate";
                const bool isListed = bool(m_to.find(router, {unicast, isDefault ? "no " + on : on}));
                commands.insert(isListed == isDefault ? "no " + on : on);
            }
        }
        std::string text;
        for (const std::string &command : commands)
            text += block(command, {}, depth);
        return text;
    }

    bool isRestatedActivation(StatementId id) const
    {
        const StatementId family = m_from[id].parent;
        if (m_to.dialect() != Dialect::Frr || m_from[family].text != unicast || !m_from[id].text.ends_with(" activate"))
            return false;
        const StatementId router = m_from[family].parent;
        const StatementId later = m_to.find(Tree::root, m_from[router].text);
        return later && bool(m_from.find(router, noDefaultFamily)) != bool(m_to.find(later, noDefaultFamily));
    }

    static std::string block(std::string_view command, const std::string &inside, std::size_t depth)
    {
        static const Pattern readOnly(R"(^(?:no )?(?:frr )?version )");
        const std::string indent(2 * depth, ' ');
        if (readOnly.isIn(command))
            return "! " + Tr::tr("No command sets this: %1").arg(toQString(command)).toStdString() + '\n';
        return indent + planLine(std::string(command), "!") + inside + (inside.empty() ? "" : indent + "exit\n");
    }

    /// The new statements that cannot be had by giving the command: those that replace a numbered one, and, as
    /// unnumbered entries are only ever added last, all from the first that is out of place.
    std::set<StatementId> toRedo(const std::vector<Match> &children) const
    {
        std::set<StatementId> redone;
        std::map<std::string_view, StatementId> lastInPlace;
        std::set<std::string_view> disturbed;
        const bool hasAdditions = std::ranges::any_of(
            children, [](const Match &child) { return child.kind >= Match::Kind::Added && child.after; });
        for (const Match &child : hasAdditions ? std::span(children) : std::span<const Match>()) {
            const std::string_view group = child.after ? orderGroupOf(m_to, child.after) : "";
            if (child.kind == Match::Kind::Changed) {
                const Setting before = settingOf(m_to.dialect(), m_from[child.before].text);
                if (!before.isReplaced || before.key != settingOf(m_to.dialect(), m_to[child.after].text).key)
                    redone.insert(child.after);
            }
            if (group.empty())
                continue;
            const auto last = lastInPlace.find(group);
            if (!child.before || child.kind == Match::Kind::Changed
                || (last != lastInPlace.end() && child.before < last->second))
                disturbed.insert(group);
            disturbed.contains(group) ? void(redone.insert(child.after)) : void(lastInPlace[group] = child.before);
        }
        return redone;
    }

    /// Last first, as later statements lean on earlier ones. A BGP neighbour goes with one command, and in FRR with its
    /// AS.
    std::string removals(const std::vector<Match> &children, const std::set<StatementId> &redone, std::size_t depth,
                         std::set<std::string_view> &goneNeighbours) const
    {
        std::set<std::string_view> staying;
        std::vector<StatementId> removed;
        for (const Match &child : children) {
            if (child.after)
                staying.insert(neighbourIn(m_to[child.after].text));
            if (child.before && (!child.after || redone.contains(child.after)))
                removed.push_back(child.before);
        }
        std::ranges::sort(removed, std::greater<>());
        std::string text;
        for (const StatementId id : removed) {
            static const Pattern defining(R"(^neighbor \S+ (?:interface |peer-group|remote-as ))");
            const std::string_view neighbour = neighbourIn(m_from[id].text);
            const std::string_view parent = m_from[m_from[id].parent].text;
            const bool isWhereDefined = parent.starts_with("router bgp") || parent.starts_with("vrf ");
            if (!neighbour.empty() && isWhereDefined
                && (!staying.contains(neighbour) || (m_to.dialect() == Dialect::Frr && defining.isIn(m_from[id].text)))
                && goneNeighbours.insert(neighbour).second)
                text += block("no neighbor " + std::string(neighbour), {}, depth);
        }
        std::string rest;
        for (const StatementId id : removed)
            rest += goneNeighbours.contains(neighbourIn(m_from[id].text)) || isRestatedActivation(id)
                ? ""
                : removal(id, depth, goneNeighbours);
        return rest + text;
    }

    std::string removal(StatementId id, std::size_t depth, const std::set<std::string_view> &goneNeighbours) const
    {
        static const Pattern physical(R"(^interface (?:Ethernet|Management|mgmt)[\d/]+$)");
        static const Pattern lasting(R"(^(?:interface |address-family |line vty|vrf ))");
        const std::string command(m_from[id].text);
        if (m_to.dialect() == Dialect::Frr && lasting.isIn(command)) {
            const std::string inside = section({Match::Kind::Removed, id, {}}, depth + 1, goneNeighbours);
            return inside.empty() ? "" : block(command, inside, depth);
        }
        return block(physical.isIn(command) ? "default " + command : negationOf(command), {}, depth);
    }

    const Tree &m_from;
    const Tree &m_to;
    Matcher m_matcher;
};

} // namespace

std::string commandPlan(const Tree &from, const Tree &to)
{
    return CommandPlan(from, to).section(Matcher::roots, 0, {});
}

} // namespace fabricscope::config
