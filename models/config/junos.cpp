#include "config/grammar.h"
#include "config/parsers.h"
#include "core/containers.h"
#include "core/text.h"

namespace fabricscope::config {

namespace {

/// Reads the form with braces and the form with set commands into the same tree.
class JunosParser
{
public:
    explicit JunosParser(Tree &tree)
        : m_tree(tree)
        , m_rest(tree.source())
    {
    }

    void parse()
    {
        for (skipDebris(); !m_rest.empty();) {
            const char c = m_rest.front();
            if (c == '"') {
                takeQuoted();
            } else if (c == '#') {
                m_rest.remove_prefix(std::min(m_rest.find('\n'), m_rest.size()));
            } else if (m_rest.starts_with("/*") && m_words.empty()) {
                m_rest = after(m_rest, "*/");
            } else if (isSpace(c) || c == '{' || c == '}' || c == ';') {
                m_rest.remove_prefix(1);
                punctuate(c);
            } else {
                const auto isEnd = [](char each) { return isSpace(each) || each == ';' || each == '{' || each == '}'; };
                m_words.emplace_back(m_rest.begin(), std::ranges::find_if(m_rest, isEnd));
                m_rest.remove_prefix(m_words.back().size());
            }
        }
        punctuate('\n');
        if (m_open.size() > 1 || !m_words.empty())
            reject(Tr::tr("It ends inside a Junos block or statement, so it seems to be cut short."));
    }

private:
    [[noreturn]] void reject(const QString &message) const
    {
        failAtLine(1 + std::ranges::count(m_tree.source().substr(0, m_tree.source().size() - m_rest.size()), '\n'),
                   message);
    }

    void skipDebris()
    {
        for (std::string_view rest = m_rest; !rest.empty() && isDebris(trimmed(takeUntil(rest, '\n')));)
            m_rest = rest;
    }

    void takeQuoted()
    {
        std::size_t end = 1;
        while (end < m_rest.size() && m_rest[end] != '"')
            end += m_rest[end] == '\\' ? 2 : 1;
        if (end >= m_rest.size())
            reject(Tr::tr("This quotation is never closed."));
        m_words.push_back(m_rest.substr(1, end - 1));
        m_rest.remove_prefix(end + 1);
    }

    void punctuate(char c)
    {
        if (m_words.size() > Tree::mostStatements)
            failTooDeep();
        if (c == '\n' && m_open.size() == 1 && !m_words.empty()
            && isAmong(m_words.front(),
                       " set delete deactivate activate insert commit top exit configure annotate protect ")) {
            runCommand();
            m_words.clear();
        } else if (c == '{' || c == ';') {
            const auto [id, depth] = addWords(m_words);
            if (c == '{')
                m_open.emplace_back(id, depth);
            m_words.clear();
        } else if (c == '}') {
            if (m_open.size() == 1 || !m_words.empty())
                reject(Tr::tr("A brace or a semicolon is missing before this closing brace."));
            m_open.pop_back();
        }
        if (c == '\n' && m_open.size() == 1 && m_words.empty())
            skipDebris();
    }

    std::pair<StatementId, std::size_t> addWords(std::span<const std::string_view> words)
    {
        auto [id, depth] = m_open.back();
        bool isInList = false;
        bool isInactive = false;
        for (const std::string_view word : words) {
            if (word == "[" || word == "]")
                isInList = word == "[";
            else if (word == "inactive:" || word == "protect:" || word == "replace:")
                isInactive = isInactive || word == "inactive:";
            else if (isInList)
                m_tree.add(id, word);
            else if (++depth > Tree::mostDepth)
                failTooDeep();
            else
                id = addWord(m_tree, id, word);
        }
        if (isInactive)
            m_tree.add(id, inactiveMark);
        return {id, depth};
    }

    StatementId find(std::span<const std::string_view> words) const
    {
        StatementId id = Tree::root;
        for (const std::string_view word : words)
            id = m_tree.find(id, word);
        return id == Tree::root ? StatementId() : id;
    }

    void runCommand()
    {
        const std::string_view verb = m_words.front();
        const auto words = std::span(m_words).subspan(1);
        const auto place
            = std::ranges::find_if(words, [](std::string_view word) { return word == "before" || word == "after"; });
        const StatementId id = find(verb == "insert" ? std::span(words.begin(), place) : words);
        if (verb == "set") {
            addWords(words);
        } else if (verb == "deactivate" && id) {
            m_tree.add(id, inactiveMark);
        } else if (const StatementId gone = verb == "delete" ? id
                       : verb == "activate"                  ? m_tree.find(id, inactiveMark)
                                                             : StatementId()) {
            m_tree.remove(gone);
        } else if (const StatementId other = verb == "insert" && id && place != words.end()
                       ? m_tree.find(m_tree[id].parent, words.back())
                       : StatementId()) {
            m_tree.move(id, *place == "after" ? other : m_tree.previous(other));
        }
    }

    Tree &m_tree;
    std::string_view m_rest;
    std::vector<std::string_view> m_words;
    std::vector<std::pair<StatementId, std::size_t>> m_open{{Tree::root, 0}}; // each with its depth
};

} // namespace

void parseJunos(Tree &tree)
{
    JunosParser(tree).parse();
}

} // namespace fabricscope::config
