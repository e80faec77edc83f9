#pragma once

#include "core/difference.h"

#include <vector>

namespace fabricscope {

/// Which rows of a comparison show, and on which line each.
class DiffLines
{
public:
    struct Line
    {
        enum class Part { Both, Before, After, Fold };

        std::size_t row = 0;
        Part part = Part::Both;
        std::size_t folded = 0; // rows, from that one on
    };

    DiffLines() = default;
    /// Changes show with some context and the sections that they are in, and the rest is folded.
    explicit DiffLines(std::vector<DiffRow> rows);

    const std::vector<DiffRow> &rows() const { return m_rows; }
    const std::vector<Line> &lines() const { return m_lines; }
    /// The first rows of each run of changes.
    const std::vector<std::size_t> &changes() const { return m_changes; }
    /// The line that shows or folds it.
    std::size_t lineOf(std::size_t row) const;
    /// The next row after `from` that holds the text, round the end if need be.
    std::optional<std::size_t> find(const QString &text, std::size_t from) const;

    void arrange(bool isUnified, bool isFolded);
    void unfold(std::size_t row, std::size_t count);

private:
    std::vector<DiffRow> m_rows;
    std::vector<bool> m_isShown;
    std::vector<Line> m_lines;
    std::vector<std::size_t> m_changes;
    bool m_isUnified = false;
    bool m_isFolded = true;
};

/// The stretch of `text`, in whole words, outside which it is the same as `other`: its start and its length.
std::pair<qsizetype, qsizetype> differingPart(const QString &text, const QString &other);

} // namespace fabricscope
