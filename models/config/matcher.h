#pragma once

#include "config/identity.h"

#include <optional>
#include <span>

namespace fabricscope::config {

/// A statement of one tree, and its counterpart in the other.
struct Match
{
    enum class Kind {
        Same,
        Identity, // differs only as two devices should
        Added,
        Removed,
        Changed,
        Moved, // where order counts
    };

    Kind kind = Kind::Same;
    StatementId before;
    StatementId after;
};

enum class Devices { Same, Different };

/// Pairs the statements of two trees of one dialect, which must outlive it.
class Matcher
{
public:
    Matcher(const Tree &before, const Tree &after, Devices devices);

    const Tree &before() const { return m_before; }
    const Tree &after() const { return m_after; }
    const Tree &treeOf(const Match &match) const { return match.after ? m_after : m_before; }
    static StatementId idOf(const Match &match) { return match.after ? match.after : match.before; }

    /// The children of a pair, in the later tree's order, each removed one after its old neighbour.
    template <class Use>
    void forEachChild(const Match &pair, const Use &use) const
    {
        StatementId a = pair.before ? m_before[pair.before].firstChild : StatementId();
        StatementId b = pair.after ? m_after[pair.after].firstChild : StatementId();
        for (; a && b && m_before[a].text == m_after[b].text; a = m_before[a].next, b = m_after[b].next)
            use(Match{Match::Kind::Same, a, b});
        if (a || b)
            std::ranges::for_each(matchFrom(a, b), use);
    }

    std::vector<Match> childrenOf(const Match &pair) const;
    /// All that is not the same. An added or removed section is one.
    std::vector<Match> differences() const;

    static constexpr Match roots{Match::Kind::Same, Tree::root, Tree::root};

private:
    std::vector<Match> matchFrom(StatementId firstBefore, StatementId firstAfter) const;
    void collect(const Match &pair, std::vector<Match> &found) const;

    const Tree &m_before;
    const Tree &m_after;
    std::optional<std::pair<Identity, Identity>> m_identities;
};

} // namespace fabricscope::config
