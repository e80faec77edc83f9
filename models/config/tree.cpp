#include "config/tree.h"

#include "core/error.h"
#include "core/units.h"

#include <bit>

namespace fabricscope::config {

Tree::Tree(Dialect dialect, std::string source)
    : m_dialect(dialect)
    , m_source(std::make_unique<std::string>(std::move(source)))
    , m_copies(std::make_unique<std::pmr::monotonic_buffer_resource>())
{
    const std::size_t expected = std::min(m_source->size() / 16 + 8, mostStatements);
    m_statements.reserve(expected);
    m_statements.emplace_back();
    m_slots.resize(std::bit_ceil(2 * expected));
}

std::size_t Tree::slotOf(StatementId parent, std::string_view text) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = (std::hash<std::string_view>{}(text) + parent.index() * 0x9e3779b1U) & mask;
    while (m_slots[slot] && (m_statements[m_slots[slot]].parent != parent || m_statements[m_slots[slot]].text != text))
        slot = (slot + 1) & mask;
    return slot;
}

StatementId Tree::find(StatementId parent, std::string_view text) const
{
    return parent ? m_slots[slotOf(parent, text)] : StatementId();
}

StatementId Tree::find(StatementId parent, std::initializer_list<std::string_view> path) const
{
    for (const std::string_view text : path)
        parent = find(parent, text);
    return parent;
}

std::string_view Tree::valueAt(StatementId parent, std::initializer_list<std::string_view> path) const
{
    const StatementId id = find(parent, path);
    return id && m_statements[id].firstChild ? m_statements[m_statements[id].firstChild].text : std::string_view();
}

std::vector<StatementId> Tree::childrenOf(StatementId parent) const
{
    std::vector<StatementId> children;
    for (StatementId id = parent ? m_statements[parent].firstChild : parent; id; id = m_statements[id].next)
        children.push_back(id);
    return children;
}

StatementId Tree::put(std::size_t slot, StatementId parent, std::string_view text, Statement::Form form)
{
    if (size() > mostStatements)
        refuse(Tr::tr("It holds more than %1 settings, which is the limit.").arg(countText(mostStatements)));
    if (std::less()(text.data(), m_source->data()) || std::less()(m_source->data() + m_source->size(), text.data())) {
        char *copy = static_cast<char *>(m_copies->allocate(text.size() + 1, 1));
        text = {copy, text.copy(copy, text.size())};
    }
    const StatementId id = m_statements.add({.text = text, .parent = parent, .form = form});
    Statement &above = m_statements[parent];
    (above.lastChild ? m_statements[above.lastChild].next : above.firstChild) = id;
    above.lastChild = id;
    m_slots[slot] = id;
    if (2 * size() > m_slots.size()) {
        m_slots.assign(4 * m_slots.size(), {});
        for (const StatementId each : ids()) {
            if (m_statements[each].parent)
                m_slots[slotOf(m_statements[each].parent, m_statements[each].text)] = each;
        }
    }
    return id;
}

StatementId Tree::add(StatementId parent, std::string_view text, Statement::Form form)
{
    const std::size_t slot = slotOf(parent, text);
    return m_slots[slot] ? m_slots[slot] : put(slot, parent, text, form);
}

StatementId Tree::append(StatementId parent, std::string_view text)
{
    return put(slotOf(parent, text), parent, text, Statement::Form::Key);
}

StatementId Tree::setValue(StatementId parent, std::string_view text)
{
    while (m_statements[parent].firstChild && m_statements[m_statements[parent].firstChild].text != text)
        remove(m_statements[parent].firstChild);
    return add(parent, text, Statement::Form::Value);
}

StatementId Tree::previous(StatementId id) const
{
    StatementId last;
    for (StatementId each = m_statements[m_statements[id].parent].firstChild; each != id;
         each = m_statements[each].next)
        last = each;
    return last;
}

void Tree::remove(StatementId id)
{
    const StatementId before = previous(id);
    Statement &above = m_statements[std::exchange(m_statements[id].parent, {})];
    (before ? m_statements[before].next : above.firstChild) = m_statements[id].next;
    above.lastChild = above.lastChild == id ? before : above.lastChild;
}

void Tree::move(StatementId id, StatementId after)
{
    if (id == after)
        return;
    const StatementId parent = m_statements[id].parent;
    remove(id);
    Statement &above = m_statements[parent];
    m_statements[id].parent = parent;
    m_statements[id].next = std::exchange(after ? m_statements[after].next : above.firstChild, id);
    above.lastChild = m_statements[id].next ? above.lastChild : id;
}

} // namespace fabricscope::config
