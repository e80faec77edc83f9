#include "config/grammar.h"
#include "config/parsers.h"
#include "config/yamlwords.h"
#include "core/patterns.h"
#include "core/text.h"

#include <span>

namespace fabricscope::config {

namespace {

constexpr std::size_t mostInRange = 20'000;

void expandInto(std::vector<std::string> &names, const std::string &item)
{
    static const Pattern range(R"(^(|.*?\D)(\d{1,8})-(\d{1,8})(|\D.*)$)");
    const auto parts = range.find(item);
    const int last = parts ? toInteger<int>((*parts)[3]).value() : 0;
    if (!parts || toInteger<int>((*parts)[2]) > last)
        names.push_back(item);
    else
        for (int number = toInteger<int>((*parts)[2]).value(); number <= last && names.size() <= mostInRange; ++number)
            expandInto(names, std::string((*parts)[1]) + std::to_string(number) + std::string((*parts)[4]));
    if (names.size() > mostInRange)
        refuse(
            Tr::tr("The range %1 has more than %2 members, which is the limit.").arg(toQString(item)).arg(mostInRange));
}

/// "swp1-4,13", "swp1s0-3" or "10,20", where the word before takes such a list.
bool isList(std::string_view keyword, std::string_view word)
{
    static const Pattern list(R"(^[a-z_]*\d+(?:[,-][a-z_]*\d+|s\d+)*$)");
    const auto isJoint = [](char a, char b) { return isDigit(a) && (b == ',' || b == '-'); };
    return std::ranges::adjacent_find(word, isJoint) != word.end() && word.size() <= 4096
        && isAmong(keyword, " interface member vlan switch-priority traffic-class dscp pcp neighbor port ")
        && list.isIn(word);
}

std::vector<std::string> expanded(std::string_view keyword, std::string_view word)
{
    if (!isList(keyword, word))
        return {std::string(word)};
    std::vector<std::string> names;
    std::string_view prefix;
    for (const std::string_view item : split(word, ",")) {
        const std::size_t digits = item.find_first_of("0123456789");
        prefix = digits > 0 ? item.substr(0, digits) : prefix;
        expandInto(names, std::string(prefix).append(item.substr(digits)));
    }
    return names;
}

void apply(Tree &tree, StatementId parent, std::span<const std::string> words, bool isSet)
{
    if (words.empty() && !isSet && parent != Tree::root)
        tree.remove(parent);
    for (const std::string &word :
         words.empty() ? std::vector<std::string>() : expanded(tree[parent].text, words.front())) {
        if (const StatementId id = isSet ? addWord(tree, parent, word) : tree.find(parent, word))
            apply(tree, id, words.subspan(1), isSet);
    }
}

/// As a shell would split them.
std::vector<std::string> wordsOf(std::string_view line)
{
    std::vector<std::string> words;
    char quote = 0;
    bool isInWord = false;
    for (std::size_t i = 0; i < line.size() && (isInWord || line[i] != '#'); ++i) {
        const bool wasInWord = std::exchange(isInWord, quote != 0 || !isSpace(line[i]));
        if (isInWord && !wasInWord)
            words.emplace_back();
        if (line[i] == '\\' && quote != '\'' && i + 1 < line.size())
            words.back() += line[++i];
        else if (quote != 0 ? line[i] == quote : line[i] == '"' || line[i] == '\'')
            quote = quote != 0 ? '\0' : line[i];
        else if (isInWord)
            words.back() += line[i];
    }
    if (words.size() > Tree::mostDepth)
        failTooDeep();
    return words;
}

void addYaml(Tree &tree, StatementId parent, const YamlWords &words, std::size_t from, std::size_t to,
             std::size_t &budget)
{
    for (std::size_t i = from; i < to; i = std::max<std::size_t>(i + 1, words.list[i].end)) {
        const YamlWords::Word &word = words.list[i];
        // Ranges within ranges multiply, even where they name the same settings again.
        if (--budget == 0)
            failTooDeep();
        const auto add = [&](std::string_view text) {
            addYaml(tree, tree.add(parent, text, word.end == 0 ? Statement::Form::Value : Statement::Form::Key), words,
                    i + 1, word.end, budget);
        };
        if (parent == Tree::root && (word.end == 0 || word.text == "header"))
            continue;
        if (parent == Tree::root && word.text == "set")
            addYaml(tree, parent, words, i + 1, word.end, budget);
        else if (isList(tree[parent].text, word.text))
            std::ranges::for_each(expanded(tree[parent].text, word.text), add);
        else
            add(word.text);
    }
}

void parseYaml(Tree &tree)
{
    const YamlWords words(tree.source());
    std::size_t budget = 4 * Tree::mostStatements;
    addYaml(tree, Tree::root, words, 0, words.list.size(), budget);
}

} // namespace

void parseNvue(Tree &tree)
{
    static const Pattern command(R"((?m)^[ \t]*(?:sudo )?nv (set|unset) (.*))");
    if (!containsText(tree.source(), "nv ") || !command.isIn(tree.source())) {
        parseYaml(tree);
        return;
    }
    for (Lines lines(tree.source()); const auto line = lines.next();) {
        if (line->starts_with("nv set "))
            apply(tree, Tree::root, wordsOf(line->substr(7)), true);
        else if (const auto found = command.find(*line))
            apply(tree, Tree::root, wordsOf((*found)[2]), (*found)[1] == "set");
    }
}

} // namespace fabricscope::config
