#pragma once

#include "config/dialect.h"
#include "core/ids.h"

#include <memory>
#include <memory_resource>
#include <string>

namespace fabricscope::config {

using StatementId = Id<struct StatementTag>;

/// A line of a config or, in a word tree, one word.
struct Statement
{
    enum class Form : std::uint8_t { Key, Value, ListItem }; // the last two only where the syntax says so

    std::string_view text;
    StatementId parent;
    StatementId firstChild;
    StatementId lastChild;
    StatementId next;
    Form form = Form::Key;

    bool isLeaf() const { return !firstChild; }
};

/// A config without its comments, layout and repeats.
class Tree
{
public:
    static constexpr StatementId root{0};
    static constexpr std::size_t mostStatements = 5'000'000;
    static constexpr std::size_t mostDepth = 100;

    explicit Tree(Dialect dialect = Dialect::Lines, std::string source = {});

    Dialect dialect() const { return m_dialect; }
    std::string_view source() const { return *m_source; }
    std::size_t size() const { return m_statements.size(); }
    /// Every statement comes after its parent. Those that were removed have none.
    auto ids() const { return m_statements.ids() | std::views::drop(1); }
    const Statement &operator[](StatementId id) const { return m_statements[id]; }

    std::vector<StatementId> childrenOf(StatementId parent) const;
    /// Nothing under no parent, so that calls can be chained.
    StatementId find(StatementId parent, std::string_view text) const;
    StatementId find(StatementId parent, std::initializer_list<std::string_view> path) const;
    /// The text of the first child of what the path leads to.
    std::string_view valueAt(StatementId parent, std::initializer_list<std::string_view> path) const;

    /// The child that has this text, added if need be. Throws Failure past mostStatements.
    StatementId add(StatementId parent, std::string_view text, Statement::Form form = Statement::Form::Key);
    /// Even if it has a twin.
    StatementId append(StatementId parent, std::string_view text);
    /// In place of any other.
    StatementId setValue(StatementId parent, std::string_view text);
    void remove(StatementId id);
    /// To just after its sibling, or without one to the front.
    void move(StatementId id, StatementId after);
    StatementId previous(StatementId id) const;

    bool isCutShort = false;

private:
    std::size_t slotOf(StatementId parent, std::string_view text) const;
    StatementId put(std::size_t slot, StatementId parent, std::string_view text, Statement::Form form);

    Dialect m_dialect;
    std::unique_ptr<std::string> m_source;
    std::unique_ptr<std::pmr::monotonic_buffer_resource> m_copies;
    IdVector<StatementId, Statement> m_statements;
    std::vector<StatementId> m_slots; // open addressing, by parent and text
};

/// Takes out what a terminal, a pager or a chat has put in. parse() does so too, unless the dialect is Lines.
void removeTerminalNoise(std::string &text);

/// Throws Failure, whose place is a line number if it has one.
Tree parse(std::string text, Dialect dialect);

} // namespace fabricscope::config
