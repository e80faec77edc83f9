#include "config/yamlwords.h"

#include "config/parsers.h"
#include "core/text.h"

#include <QScopeGuard>

#include <span>
#include <yaml.h>

namespace fabricscope::config {

namespace {

using Word = YamlWords::Word;

std::uint32_t countOf(const std::vector<Word> &words)
{
    return static_cast<std::uint32_t>(words.size());
}

bool isWordLetter(char c)
{
    return isLetterOrDigit(c) || c == '_' || c == '/';
}

/// Takes a scalar that needs no decoding off the front. A plain one ends where a key does.
std::optional<std::string_view> takeScalar(std::string_view &rest)
{
    const char quote = rest.starts_with('\'') || rest.starts_with('"') ? rest.front() : '\0';
    std::size_t end = 1;
    if (quote != 0) {
        while (end < rest.size() && rest[end] != quote && rest[end] != '\\' && rest[end] >= ' ' && rest[end] <= '~')
            ++end;
        if (end == rest.size() || rest[end] != quote)
            return std::nullopt;
        return std::exchange(rest, rest.substr(end + 1)).substr(1, end - 1);
    }
    if (rest.empty() || !isWordLetter(rest.front()))
        return std::nullopt;
    while (end < rest.size()
           && (isWordLetter(rest[end]) || rest[end] == '-' || rest[end] == '.' || rest[end] == ','
               || (end + 1 < rest.size() && (rest[end] == ':' || rest[end] == ' ') && rest[end + 1] != ' ')))
        ++end;
    if (rest[end - 1] == ' ')
        return std::nullopt;
    return std::exchange(rest, rest.substr(end)).substr(0, end);
}

/// Adds the words of "key:", "key: {}" or "key: value". True if more may follow under the key; nothing for any other
/// line.
std::optional<bool> addLine(std::string_view rest, std::vector<Word> &words)
{
    constexpr std::size_t longestKey = 1000; // YAML's limit is 1,024
    const std::optional<std::string_view> key = takeScalar(rest);
    if (!key || key->size() > longestKey || (rest != ":" && !rest.starts_with(": ")))
        return std::nullopt;
    words.push_back({*key});
    if (rest == ":" || rest == ": {}")
        return rest == ":";
    rest.remove_prefix(2);
    const std::optional<std::string_view> value = takeScalar(rest);
    if (!value || !rest.empty())
        return std::nullopt;
    if (!value->empty())
        words.push_back({*value});
    return false;
}

/// Nested block mappings, with a sequence at most at the top, are all that "nv config show" writes. Reading those by
/// their indentation is many times faster than libyaml. False for anything else, valid or not.
bool readAsSwitchesWrite(std::string_view text, std::vector<Word> &words)
{
    std::vector<std::pair<std::size_t, std::uint32_t>> open; // keys, with their indentation
    bool takesChildren = true;
    bool isSequence = false;
    words.reserve(text.size() / 16);
    for (Lines lines(text); const auto line = lines.next();) {
        const bool isItem = line->starts_with("- ");
        const std::size_t indent = isItem ? 2 : line->find_first_not_of(' ');
        if (indent == std::string_view::npos || (line->starts_with('#') && isDebris(*line)))
            continue;
        isSequence = open.empty() ? isItem : isSequence;
        const bool isDeeper = open.empty() || indent > open.back().first;
        bool hasSibling = false;
        for (; !open.empty() && open.back().first >= indent; open.pop_back()) {
            words[open.back().second].end = countOf(words);
            hasSibling = open.back().first == indent;
        }
        open.emplace_back(indent, countOf(words));
        const bool fits
            = (isDeeper ? takesChildren : hasSibling) && (isItem ? isSequence : indent > 0 || !isDebris(*line));
        const std::optional<bool> isOpen = fits ? addLine(line->substr(indent), words) : std::nullopt;
        if (!isOpen || open.size() >= Tree::mostDepth || words.size() > Tree::mostStatements)
            return false;
        takesChildren = *isOpen;
    }
    for (const auto &[indent, key] : open)
        words[key].end = countOf(words);
    return true;
}

class Flattener
{
public:
    Flattener(yaml_document_t &document, YamlWords &words)
        : m_document(document)
        , m_words(words)
        , m_texts(static_cast<std::size_t>(document.nodes.top - document.nodes.start))
    {
    }

    void add(const yaml_node_t &node, std::size_t depth)
    {
        // Aliases can repeat a small file's nodes without end.
        if (depth > Tree::mostDepth || ++m_visits > 2 * Tree::mostStatements)
            failTooDeep();
        if (node.type == YAML_SCALAR_NODE && node.data.scalar.length > 0) {
            m_words.list.push_back({textOf(node)});
        } else if (node.type == YAML_SEQUENCE_NODE) {
            for (const int item : std::span(node.data.sequence.items.start, node.data.sequence.items.top))
                add(at(item), depth + 1);
        } else if (node.type == YAML_MAPPING_NODE) {
            for (const yaml_node_pair_t &pair : std::span(node.data.mapping.pairs.start, node.data.mapping.pairs.top)) {
                const std::size_t key = m_words.list.size();
                m_words.list.push_back({textOf(at(pair.key))});
                add(at(pair.value), depth + 1);
                m_words.list[key].end = countOf(m_words.list);
            }
        }
    }

private:
    const yaml_node_t &at(int index) { return *yaml_document_get_node(&m_document, index); }

    std::string_view textOf(const yaml_node_t &node)
    {
        std::string_view &text = m_texts[static_cast<std::size_t>(&node - m_document.nodes.start)];
        if (text.empty() && node.type == YAML_SCALAR_NODE)
            text = m_words.decoded.emplace_back(reinterpret_cast<const char *>(node.data.scalar.value),
                                                node.data.scalar.length);
        return text;
    }

    yaml_document_t &m_document;
    YamlWords &m_words;
    std::vector<std::string_view> m_texts; // by node
    std::size_t m_visits = 0;
};

void readAnyYaml(std::string_view source, YamlWords &words)
{
    std::string text;
    for (Lines lines(source); const auto line = lines.next();)
        text.append(line->starts_with(' ') || !isDebris(trimmed(*line)) ? *line : "").append("\n");
    if (containsText(text, std::string(Tree::mostDepth, '[')) || containsText(text, std::string(Tree::mostDepth, '{')))
        failTooDeep();
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    const auto endParser = qScopeGuard([&parser] { yaml_parser_delete(&parser); });
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char *>(text.data()), text.size());
    yaml_document_t document;
    if (yaml_parser_load(&parser, &document) == 0)
        failAtLine(static_cast<std::int64_t>(parser.problem_mark.line) + 1,
                   Tr::tr("It is an NVUE config, but not valid YAML (%1).").arg(parser.problem));
    const auto endDocument = qScopeGuard([&document] { yaml_document_delete(&document); });
    if (const yaml_node_t *top = yaml_document_get_root_node(&document))
        Flattener(document, words).add(*top, 0);
}

} // namespace

YamlWords::YamlWords(std::string_view text)
{
    if (readAsSwitchesWrite(text, list))
        return;
    list.clear();
    readAnyYaml(text, *this);
}

} // namespace fabricscope::config
