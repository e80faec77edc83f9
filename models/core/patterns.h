#pragma once

#include <re2/re2.h>

#include <array>
#include <optional>
#include <string_view>

namespace fabricscope {

/// A regular expression over bytes, so that text which is not UTF-8 still matches.
class Pattern
{
public:
    static constexpr std::size_t maxGroups = 16;
    using Groups = std::array<std::string_view, maxGroups>;

    explicit Pattern(const std::string &expression)
        : m_expression(expression, RE2::Latin1)
    {
    }

    bool isIn(std::string_view text) const { return RE2::PartialMatch(text, m_expression); }

    /// The first match, whole and by group.
    std::optional<Groups> find(std::string_view text) const
    {
        std::array<re2::StringPiece, maxGroups> pieces;
        if (!m_expression.Match(text, 0, text.size(), RE2::UNANCHORED, pieces.data(),
                                m_expression.NumberOfCapturingGroups() + 1))
            return std::nullopt;
        Groups groups;
        for (std::size_t i = 0; i < maxGroups; ++i)
            groups[i] = {pieces[i].data(), pieces[i].size()};
        return groups;
    }

    /// As find(), and removes all up to the end of the match from `text`.
    std::optional<Groups> take(std::string_view &text) const
    {
        const auto groups = find(text);
        if (groups)
            text.remove_prefix(static_cast<std::size_t>(groups->front().data() - text.data()) + groups->front().size());
        return groups;
    }

private:
    RE2 m_expression;
};

} // namespace fabricscope
