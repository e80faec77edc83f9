#include "config/outline.h"

#include "config/wording.h"
#include "core/text.h"

namespace fabricscope::config {

namespace {

void addRows(const Matcher &matcher, const IgnoreRules &rules, const Match &pair,
             std::optional<DiffRow::Kind> inherited, int depth, std::vector<DiffRow> &rows)
{
    using enum DiffRow::Kind;
    bool hasOwnRow = pair.before == Tree::root || (pair.kind != Match::Kind::Same && pair.before && pair.after);
    const auto addRow = [&](const Match &match, DiffRow::Kind kind, int indent) {
        const auto text = [](const Tree &tree, StatementId id) {
            return id ? std::optional(toQString(lineOf(tree, id))) : std::nullopt;
        };
        rows.push_back({kind, indent, text(matcher.before(), match.before), text(matcher.after(), match.after)});
    };
    for (const Match &child : matcher.childrenOf(pair)) {
        const Tree &tree = matcher.treeOf(child);
        const StatementId id = Matcher::idOf(child);
        const bool joined = isJoined(tree, id);
        // A word whose children all stand on its line has no row of its own.
        if (!joined && !std::exchange(hasOwnRow, true))
            addRow(pair, inherited.value_or(Same), depth - 1);
        constexpr std::array kinds{Same, Muted, Added, Removed, Changed, Moved};
        const DiffRow::Kind kind = inherited.value_or(child.kind > Match::Kind::Identity && rules.covers(matcher, child)
                                                          ? Muted
                                                          : kinds.at(static_cast<std::size_t>(child.kind)));
        const bool isPair = child.before && child.after;
        const bool isLeaf = (!child.before || matcher.before()[child.before].isLeaf())
            && (!child.after || matcher.after()[child.after].isLeaf());
        const int indent = joined ? depth - 1 : depth;
        if (isLeaf || (isPair && child.kind != Match::Kind::Same))
            addRow(child, kind, indent);
        if (!isLeaf)
            addRows(matcher, rules, child, isPair ? std::nullopt : std::optional(kind), indent + 1, rows);
    }
}

} // namespace

std::vector<DiffRow> outlineOf(const Matcher &matcher, const IgnoreRules &rules)
{
    std::vector<DiffRow> rows;
    addRows(matcher, rules, Matcher::roots, {}, 0, rows);
    return rows;
}

} // namespace fabricscope::config
