#include "config/parsers.h"

#include "core/patterns.h"
#include "core/text.h"

namespace fabricscope::config {

namespace {

/// Where every command starts in lower case, a line above the first that starts with a capital or a rule is a person's.
/// Blanks take its place, so that lines keep their numbers.
void blankTitle(std::string &text)
{
    for (Lines lines(text); const auto raw = lines.next();) {
        const std::string_view line = trimmed(*raw);
        if (isDebris(line))
            continue;
        const bool isCapitalised = line.front() >= 'A' && line.front() <= 'Z' && !containsText(line, "=")
            && !line.ends_with('{') && !line.ends_with(';');
        const bool isRule
            = line.starts_with("===") || (line.size() > 3 && line.find_first_not_of("*-") == std::string_view::npos);
        if (!isCapitalised && !isRule)
            return;
        std::fill_n(text.begin() + (line.data() - text.data()), line.size(), ' ');
    }
}

} // namespace

void removeTerminalNoise(std::string &text)
{
    const auto has = [&text](char c) { return text.find(c) != std::string::npos; };
    if (has('\x1b') || has('\b') || has('\xc2') || containsText(text, "--More--") || containsText(text, "(more")) {
        static const RE2 escapes(R"(\x1b\[[0-9;?]*[A-Za-z]|\x1b[=>]|\x1b\][^\x07\n]*\x07)", RE2::Latin1);
        static const RE2 pager(R"((?: ?--More-- ?|---\(more[ \d%]*\)---)(?:\x08+ +\x08+|\r +\r|\r|\x08*))",
                               RE2::Latin1);
        static const RE2 noBreak(R"(\xc2\xa0)", RE2::Latin1);
        RE2::GlobalReplace(&text, escapes, "");
        RE2::GlobalReplace(&text, pager, "");
        RE2::GlobalReplace(&text, noBreak, " ");
    }
    if (!has('\n'))
        std::ranges::replace(text, '\r', '\n');
}

void failAtLine(std::int64_t line, const QString &message)
{
    fail(Error::Kind::Malformed, line > 0 ? QString::number(line) : QString(), message);
}

void failTooDeep()
{
    failAtLine(0, Tr::tr("It is nested more than %1 deep, which is the limit.").arg(Tree::mostDepth));
}

bool isDebris(std::string_view line)
{
    if (line.empty() || line.front() == '!' || line.front() == '#')
        return true;
    // Commands start with a keyword in lower case, and nearly every line is one.
    const auto isKeyword = [](char c) { return (c >= 'a' && c <= 'z') || c == '-' || c == '_' || isDigit(c); };
    const auto *const end = std::ranges::find_if_not(line, isKeyword);
    if (end == line.end() || (*end == ' ' && !line.starts_with("switch (")))
        return false;
    static const Pattern debris(
        R"(^(?:(?:\[[^\]]*\] ?)?[\w.@:~/-]+(?: \[[^\]]*\])?(?: ?\([^)]*\))? ?[#>$](?:\s|$|sh|no |conf|term|exit|ena|wr|sudo)|\[[\w.-]+@[^\]]+\][#$]|\$ |\[sudo\] |\[edit[ \]])"
        R"(|\{(?:master|backup|primary|linecard)\S*\}|Building configuration|Current configuration|Last login|Connection to |Password:|Warning: |```)"
        R"(|(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) \w{3} +\d+ \d\d:|=~=~=|Script (?:started|done)))");
    return debris.isIn(line);
}

Tree parse(std::string text, Dialect dialect)
{
    if (dialect != Dialect::Lines)
        removeTerminalNoise(text);
    if (dialect != Dialect::Lines && dialect != Dialect::Sonic && dialect != Dialect::Mlxconfig)
        blankTitle(text);
    Tree tree(dialect, std::move(text));
    switch (dialect) {
    case Dialect::Lines:
        for (Lines lines(tree.source()); const auto line = lines.next();)
            tree.append(Tree::root, *line);
        break;
    case Dialect::CiscoStyle:
    case Dialect::Eos:
    case Dialect::Nxos:
    case Dialect::Frr:
    case Dialect::Ifupdown:
        parseIndented(tree);
        break;
    case Dialect::Onyx:
        parseOnyx(tree);
        break;
    case Dialect::Junos:
        parseJunos(tree);
        break;
    case Dialect::Nvue:
        parseNvue(tree);
        break;
    case Dialect::Sonic:
        parseSonic(tree);
        break;
    case Dialect::Mlxconfig:
        parseMlxconfig(tree);
        break;
    case Dialect::Sysctl:
    case Dialect::NcclConf:
    case Dialect::OpensmConf:
        parseKeyValues(tree);
        break;
    }
    return tree;
}

} // namespace fabricscope::config
