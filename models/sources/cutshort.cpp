#include "sources/cutshort.h"

#include "core/text.h"
#include "sources/framing.h"

namespace fabricscope {

namespace {

/// With each number as one zero.
std::string shapeOf(std::string_view line)
{
    std::string shape;
    for (const char c : line) {
        if (!isDigit(c) || !shape.ends_with('0'))
            shape += isDigit(c) ? '0' : c;
    }
    return shape;
}

} // namespace

bool endsMidWord(std::string_view text)
{
    constexpr std::size_t searched = 1 << 20;
    constexpr std::size_t longestLine = 1000;
    const std::size_t lastBreak = text.rfind('\n');
    if (lastBreak == std::string_view::npos || !isLetter(text.back()) || text.size() - lastBreak > longestLine)
        return false;
    const std::string last = shapeOf(text.substr(lastBreak + 1));
    const std::size_t space = last.find_last_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    // A name or description at the end of a row may well be the start of another.
    if (space != std::string::npos && std::string_view("|,;\t=").find(last[space]) != std::string_view::npos)
        return false;
    bool goesOn = false;
    for (Lines lines(text.substr(0, lastBreak).substr(lastBreak - std::min(lastBreak, searched)));
         const auto line = lines.next();) {
        const std::string other = shapeOf(line->substr(0, 2 * longestLine));
        if (!other.starts_with(last))
            continue;
        if (other.size() == last.size() || !isLetter(other[last.size()]))
            return false;
        // Only where more follows the word, since free text ends a line.
        goesOn = goesOn || other.find_first_of(" :=", last.size()) != std::string::npos;
    }
    return goesOn;
}

bool endsMidBlock(std::string_view text, std::string_view opening, std::string_view closing)
{
    const std::size_t last = text.rfind(opening);
    return last != std::string_view::npos && !containsText(text.substr(last), closing)
        && (containsText(text, closing) || !withoutClosingFrame(text).ends_with('\n'));
}

} // namespace fabricscope
