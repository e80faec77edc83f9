#include "config/parsers.h"
#include "core/patterns.h"
#include "core/text.h"

namespace fabricscope::config {

// Configs that are lists of commands.
namespace {

/// With single blanks between its words.
StatementId addCommand(Tree &tree, StatementId parent, std::string_view line)
{
    const auto isWideGap = [](char a, char b) { return a == '\t' || (a == ' ' && b == ' '); };
    if (std::ranges::adjacent_find(line, isWideGap) == line.end())
        return tree.add(parent, line);
    std::string tidy(takeWord(line));
    while (!(line = trimmed(line)).empty())
        tidy.append(" ").append(takeWord(line));
    return tree.add(parent, tidy);
}

bool isModeChange(std::string_view line)
{
    return line.front() == 'e' ? line == "end" || line == "exit" || line.starts_with("exit-")
                               : line == "configure terminal" || line == "configure";
}

/// Its text is free, so it is one statement. EOS ends it with EOF, and the others with the character that began it.
void addBanner(Tree &tree, std::string_view line, Lines &lines)
{
    std::string_view rest = line;
    takeWord(rest);
    takeWord(rest);
    rest = trimmed(rest);
    const std::string_view end = rest.empty() ? "EOF" : rest.substr(0, rest.starts_with("^C") ? 2 : 1);
    std::string banner(line);
    for (rest.remove_prefix(rest.empty() ? 0 : end.size()); !containsText(rest, end);) {
        const auto next = lines.next();
        tree.isCutShort = !next;
        rest = next.value_or(end);
        banner.append("\n").append(rest);
    }
    tree.add(Tree::root, banner);
}

} // namespace

void parseIndented(Tree &tree)
{
    std::vector<std::pair<std::size_t, StatementId>> open;
    bool awaitsEnd = false;
    for (Lines lines(tree.source()); const auto raw = lines.next();) {
        const std::string_view line = trimmed(*raw);
        if (isDebris(line) || line.starts_with("ntp clock-period")) {
            awaitsEnd = awaitsEnd
                || (tree.size() == 1
                    && (line.starts_with("! Command: show ") || line.starts_with("Current configuration"))
                    && !containsText(line, "section") && !containsText(line, "interface"));
            continue;
        }
        if (isModeChange(line)) {
            awaitsEnd = awaitsEnd && line != "end";
            continue;
        }
        auto indent = static_cast<std::size_t>(line.data() - raw->data());
        if (tree.dialect() == Dialect::Ifupdown) {
            std::string_view rest = line;
            indent = isAmong(takeWord(rest), " iface auto source source-directory allow-hotplug mapping ") ? 0 : 1;
        }
        while (!open.empty() && open.back().first >= indent)
            open.pop_back();
        if (open.size() > Tree::mostDepth)
            failTooDeep();
        if (open.empty() && line.starts_with("banner ") && tree.dialect() != Dialect::Frr)
            addBanner(tree, line, lines);
        else
            open.emplace_back(indent, addCommand(tree, open.empty() ? Tree::root : open.back().second, line));
    }
    tree.isCutShort = tree.isCutShort || awaitsEnd;
}

/// Onyx repeats the interface on every line, and its indentation means nothing.
void parseOnyx(Tree &tree)
{
    static const Pattern ofInterface(
        R"(^(no )?(interface (?:ethernet|ib|port-channel|mlag-port-channel|vlan|loopback) |interface )(\S+) (.+))");
    static const Pattern range(R"(^(\d+/)(\d{1,3})-\d+/(\d{1,3})$)");
    for (Lines lines(tree.source()); const auto raw = lines.next();) {
        std::string line(trimmed(*raw));
        if (isDebris(line) || isModeChange(line))
            continue;
        while (std::ranges::count(line, '"') % 2 != 0 && lines.peek() && line.size() < 8192)
            line.append("\n").append(lines.next().value_or(""));
        const auto parts = ofInterface.find(line);
        if (!parts || (*parts)[4].find_first_not_of("0123456789/-") == std::string_view::npos) {
            addCommand(tree, Tree::root, line);
            continue;
        }
        const auto ports = range.find((*parts)[3]);
        const auto numberAt = [&](std::size_t group) { return ports ? toInteger<int>((*ports)[group]).value() : 0; };
        for (int port = numberAt(2); port <= numberAt(3); ++port) {
            const std::string name = ports ? std::string((*ports)[1]) + std::to_string(port) : std::string((*parts)[3]);
            addCommand(tree, tree.add(Tree::root, std::string((*parts)[2]) + name),
                       std::string((*parts)[1]).append((*parts)[4]));
        }
    }
}

} // namespace fabricscope::config
