#include "config/matcher.h"

#include "config/grammar.h"
#include "config/linediff.h"
#include "core/containers.h"
#include "core/text.h"

#include <deque>
#include <map>

namespace fabricscope::config {

namespace {

/// A keyword is in lower case and has no digit.
bool isValueLike(std::string_view word)
{
    return std::ranges::any_of(word, [](char c) { return (c < 'a' || c > 'z') && c != '-'; });
}

std::string shapeOf(std::string_view text)
{
    std::string shape;
    for (const std::string_view word : split(text, " "))
        shape.append(isValueLike(word) ? "*" : word).append(" ");
    return shape;
}

bool differInOneWord(std::string_view a, std::string_view b)
{
    int count = 0;
    while (!a.empty() || !b.empty())
        count += takeWord(a) == takeWord(b) ? 0 : 1;
    return count == 1;
}

/// The positions of a longest rising subsequence.
std::vector<bool> longestRise(const std::vector<std::size_t> &values)
{
    std::vector<std::size_t> ends;
    std::vector<std::size_t> previous(values.size(), values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto end
            = std::ranges::lower_bound(ends, values[i], {}, [&values](std::size_t at) { return values[at]; });
        previous[i] = end == ends.begin() ? values.size() : *(end - 1);
        end == ends.end() ? ends.push_back(i) : void(*end = i);
    }
    std::vector<bool> isInRise(values.size());
    for (std::size_t i = ends.empty() ? values.size() : ends.back(); i < values.size(); i = previous[i])
        isInRise[i] = true;
    return isInRise;
}

/// Two runs of siblings, paired in ever looser ways.
class Pairing
{
public:
    using Key = std::function<std::optional<std::string>(bool isAfter, StatementId)>;

    Pairing(const Tree &before, const Tree &after, StatementId firstBefore, StatementId firstAfter)
        : m_before(before)
        , m_after(after)
    {
        for (StatementId id = firstBefore; id; id = before[id].next)
            m_old.push_back(id);
        for (StatementId id = firstAfter; id; id = after[id].next)
            m_matches.push_back({Match::Kind::Added, {}, id});
        m_isTaken.resize(m_old.size());
        m_places.resize(m_matches.size(), m_old.size());
    }

    void pairEqualTexts()
    {
        const bool isInIdOrder = std::ranges::is_sorted(m_old);
        std::size_t guess = 0;
        for (std::size_t i = 0; i < m_matches.size() && !m_old.empty(); ++i) {
            const std::string_view text = m_after[m_matches[i].after].text;
            if (guess >= m_old.size() || m_before[m_old[guess]].text != text) {
                const StatementId twin = m_before.find(m_before[m_old.front()].parent, text);
                const auto place = isInIdOrder ? std::ranges::lower_bound(m_old, twin) : std::ranges::find(m_old, twin);
                if (place == m_old.end() || *place != twin)
                    continue;
                guess = static_cast<std::size_t>(place - m_old.begin());
            }
            if (!m_isTaken[guess])
                pair(i, guess, Match::Kind::Same);
            ++guess;
        }
    }

    /// Of those with the same key, each takes the first that `fits`.
    void pairBy(Match::Kind kind, const Key &keyOf,
                const std::function<bool(StatementId, StatementId, std::size_t)> &fits = {})
    {
        constexpr std::size_t mostTried = 200;
        if (m_pairs == m_old.size() || m_pairs == m_matches.size())
            return;
        std::map<std::string, std::deque<std::size_t>> waiting;
        for (std::size_t place = 0; place < m_old.size(); ++place) {
            if (auto key = m_isTaken[place] ? std::nullopt : keyOf(false, m_old[place]))
                waiting[*std::move(key)].push_back(place);
        }
        for (std::size_t i = 0; i < m_matches.size(); ++i) {
            const auto key = m_matches[i].before ? std::nullopt : keyOf(true, m_matches[i].after);
            const auto found = key ? waiting.find(*key) : waiting.end();
            for (std::size_t n = 0; found != waiting.end() && n < std::min(found->second.size(), mostTried); ++n) {
                if (fits && !fits(m_old[found->second[n]], m_matches[i].after, found->second.size()))
                    continue;
                pair(i, found->second[n], kind);
                found->second.erase(found->second.begin() + static_cast<std::ptrdiff_t>(n));
                break;
            }
        }
    }

    void markMoves()
    {
        if (std::ranges::is_sorted(m_places
                                   | std::views::filter([this](std::size_t place) { return place < m_old.size(); })))
            return;
        std::map<std::string_view, std::vector<std::size_t>> groups;
        for (std::size_t i = 0; i < m_matches.size(); ++i) {
            if (m_matches[i].kind == Match::Kind::Same)
                groups[orderGroupOf(m_after, m_matches[i].after)].push_back(i);
        }
        groups.erase("");
        for (const auto &[group, members] : groups) {
            std::vector<std::size_t> places;
            for (const std::size_t i : members)
                places.push_back(m_places[i]);
            const std::vector<bool> stays = longestRise(places);
            for (std::size_t n = 0; n < members.size(); ++n)
                m_matches[members[n]].kind = stays[n] ? Match::Kind::Same : Match::Kind::Moved;
        }
    }

    std::vector<Match> inOrder() const
    {
        std::vector<Match> all;
        all.reserve(m_matches.size() + m_old.size() - m_pairs);
        const auto addRemovedFrom = [&](std::size_t place) {
            for (; place < m_old.size() && !m_isTaken[place]; ++place)
                all.push_back({Match::Kind::Removed, m_old[place], {}});
        };
        addRemovedFrom(0);
        for (std::size_t i = 0; i < m_matches.size(); ++i) {
            all.push_back(m_matches[i]);
            addRemovedFrom(m_places[i] + 1);
        }
        return all;
    }

private:
    void pair(std::size_t i, std::size_t place, Match::Kind kind)
    {
        m_matches[i] = {kind, m_old[place], m_matches[i].after};
        m_places[i] = place;
        m_isTaken[place] = true;
        ++m_pairs;
    }

    const Tree &m_before;
    const Tree &m_after;
    std::vector<StatementId> m_old;
    std::vector<bool> m_isTaken;
    std::vector<Match> m_matches;      // one for each of the new
    std::vector<std::size_t> m_places; // of their counterparts among the old
    std::size_t m_pairs = 0;
};

} // namespace

Matcher::Matcher(const Tree &before, const Tree &after, Devices devices)
    : m_before(before)
    , m_after(after)
{
    if (devices == Devices::Different && before.dialect() != Dialect::Lines)
        m_identities.emplace(before, after);
}

std::vector<Match> Matcher::matchFrom(StatementId firstBefore, StatementId firstAfter) const
{
    if (m_after.dialect() == Dialect::Lines)
        return matchLines(m_before, firstBefore, m_after, firstAfter);
    using Text = std::optional<std::string>;
    const auto treeAt = [this](bool isAfter) -> const Tree & { return isAfter ? m_after : m_before; };
    const auto identityAt
        = [this](bool isAfter) -> const Identity & { return isAfter ? m_identities->second : m_identities->first; };
    const auto textAt = [&](bool isAfter, StatementId id) {
        return m_identities ? identityAt(isAfter).anonymous(id) : std::string(treeAt(isAfter)[id].text);
    };

    Pairing pairing(m_before, m_after, firstBefore, firstAfter);
    pairing.pairEqualTexts();
    if (m_identities) {
        pairing.pairBy(Match::Kind::Identity, [&](bool isAfter, StatementId id) {
            return Text(std::to_string(identityAt(isAfter).signatureOf(id)));
        });
        pairing.pairBy(Match::Kind::Identity, textAt);
    }
    const bool isWords = isWordTree(m_after.dialect());
    pairing.pairBy(Match::Kind::Changed, [&](bool isAfter, StatementId id) {
        const Statement &statement = treeAt(isAfter)[id];
        const Statement &parent = treeAt(isAfter)[statement.parent];
        const bool isOnlyValue
            = statement.isLeaf() && parent.firstChild == parent.lastChild && statement.text != inactiveMark;
        return !isWords ? Text(settingOf(m_after.dialect(), textAt(isAfter, id)).key) : isOnlyValue ? Text("") : Text();
    });
    pairing.pairBy(
        Match::Kind::Changed,
        [&](bool isAfter, StatementId id) {
            const Statement &statement = treeAt(isAfter)[id];
            return statement.isLeaf() && !statement.text.starts_with("interface ") && statement.text != inactiveMark
                ? Text(shapeOf(textAt(isAfter, id)))
                : Text();
        },
        [&](StatementId a, StatementId b, std::size_t rivals) {
            return (!isWords || rivals == 1) && differInOneWord(textAt(false, a), textAt(true, b));
        });
    pairing.markMoves();

    std::vector<Match> matches = pairing.inOrder();
    for (Match &match : m_identities ? std::span(matches) : std::span<Match>()) {
        if (!(match.before && match.after) && identityAt(bool(match.after)).isDescription(idOf(match)))
            match.kind = Match::Kind::Identity;
    }
    return matches;
}

std::vector<Match> Matcher::childrenOf(const Match &pair) const
{
    std::vector<Match> children;
    forEachChild(pair, [&children](const Match &child) { children.push_back(child); });
    return children;
}

void Matcher::collect(const Match &pair, std::vector<Match> &found) const
{
    forEachChild(pair, [&](const Match &child) {
        if (child.kind != Match::Kind::Same)
            found.push_back(child);
        if (child.before && child.after && !(m_before[child.before].isLeaf() && m_after[child.after].isLeaf()))
            collect(child, found);
    });
}

std::vector<Match> Matcher::differences() const
{
    std::vector<Match> found;
    collect(roots, found);
    return found;
}

} // namespace fabricscope::config
