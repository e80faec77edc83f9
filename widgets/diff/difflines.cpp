#include "widgets/diff/difflines.h"

#include <algorithm>

namespace fabricscope {

DiffLines::DiffLines(std::vector<DiffRow> rows)
    : m_rows(std::move(rows))
    , m_isShown(m_rows.size())
{
    constexpr std::size_t context = 2;
    std::vector<std::size_t> sections;
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        while (!sections.empty() && m_rows[sections.back()].depth >= m_rows[row].depth)
            sections.pop_back();
        sections.push_back(row);
        if (!m_rows[row].isChange())
            continue;
        if (row == 0 || !m_rows[row - 1].isChange())
            m_changes.push_back(row);
        for (const std::size_t section : sections)
            m_isShown[section] = true;
        for (std::size_t near = row - std::min(row, context); near < std::min(row + context + 1, m_rows.size()); ++near)
            m_isShown[near] = true;
    }
    arrange(m_isUnified, m_isFolded);
}

void DiffLines::arrange(bool isUnified, bool isFolded)
{
    using enum Line::Part;
    std::tie(m_isUnified, m_isFolded) = std::pair(isUnified, isFolded);
    m_lines.clear();
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        const DiffRow &each = m_rows[row];
        const bool isAlone = (row + 1 == m_rows.size() || m_isShown[row + 1]) && (row == 0 || m_isShown[row - 1]);
        if (isFolded && !m_isShown[row] && !isAlone) {
            if (m_lines.empty() || m_lines.back().part != Fold)
                m_lines.push_back({row, Fold});
            ++m_lines.back().folded;
        } else if (!isUnified) {
            m_lines.push_back({row, Both});
        } else {
            if (each.before && each.before != each.after)
                m_lines.push_back({row, Before});
            if (each.after)
                m_lines.push_back({row, After});
        }
    }
}

void DiffLines::unfold(std::size_t row, std::size_t count)
{
    std::fill_n(m_isShown.begin() + static_cast<std::ptrdiff_t>(row), count, true);
    arrange(m_isUnified, m_isFolded);
}

std::size_t DiffLines::lineOf(std::size_t row) const
{
    const auto line = std::ranges::lower_bound(
        m_lines, row, {}, [](const Line &each) { return each.row + std::max<std::size_t>(each.folded, 1) - 1; });
    return static_cast<std::size_t>(line - m_lines.begin());
}

std::optional<std::size_t> DiffLines::find(const QString &text, std::size_t from) const
{
    for (std::size_t step = 0; step < m_rows.size() && !text.isEmpty(); ++step) {
        const std::size_t row = (from + step) % m_rows.size();
        const auto holds
            = [&text](const std::optional<QString> &side) { return side && side->contains(text, Qt::CaseInsensitive); };
        if (holds(m_rows[row].before) || holds(m_rows[row].after))
            return row;
    }
    return std::nullopt;
}

std::pair<qsizetype, qsizetype> differingPart(const QString &text, const QString &other)
{
    qsizetype start = std::ranges::mismatch(text, other).in1 - text.begin();
    const auto splitsWord = [&text](qsizetype at) {
        return at > 0 && at < text.size() && text[at - 1].isLetterOrNumber() && text[at].isLetterOrNumber();
    };
    qsizetype end
        = text.rend() - std::mismatch(text.rbegin(), text.rend() - start, other.rbegin(), other.rend() - start).first;
    while (splitsWord(start))
        --start;
    while (splitsWord(end))
        ++end;
    return {start, end - start};
}

} // namespace fabricscope
