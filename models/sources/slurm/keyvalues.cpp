#include "sources/slurm/keyvalues.h"

#include "core/text.h"

#include <algorithm>

namespace fabricscope {

namespace {

/// Empty if the word does not start with a key.
std::string_view keyOf(std::string_view word)
{
    const std::string_view key = word.substr(0, word.find('='));
    const auto isKeyCharacter = [](char c) { return isLetterOrDigit(c) || containsText("_/:", {&c, 1}); };
    return key.size() < word.size() && std::ranges::all_of(key, isKeyCharacter) ? key : std::string_view();
}

} // namespace

KeyValues::KeyValues(std::string_view record)
{
    for (Lines lines(record); const auto line = lines.next();) {
        bool isInValue = false;
        for (std::string_view rest = *line, word; !(word = takeWord(rest)).empty();) {
            const std::string_view key = keyOf(word);
            // A job's name is the one free text that comes early. It ends with its line, or where the real UserId
            // begins.
            const bool isInName = isInValue && m_pairs.back().first == "JobName"
                && (key != "UserId" || !word.ends_with(')') || !trimmed(rest).starts_with("GroupId="))
                && (containsText(rest, " UserId=") || trimmed(lines.peek().value_or("")).starts_with("UserId="));
            if (!key.empty() && !isInName) {
                m_pairs.emplace_back(key, word.substr(key.size() + 1));
                isInValue = true;
            } else if (isInValue) {
                m_pairs.back().second = {m_pairs.back().second.data(), word.data() + word.size()};
            }
        }
    }
}

const KeyValues::Pair *KeyValues::find(std::string_view key) const
{
    const auto found = std::ranges::find_if(m_pairs, [key](const Pair &pair) {
        return pair.first.size() == key.size() && qstrnicmp(pair.first.data(), key.data(), key.size()) == 0;
    });
    return found == m_pairs.end() ? nullptr : &*found;
}

std::string_view KeyValues::operator[](std::string_view key) const
{
    const Pair *pair = find(key);
    return pair ? pair->second : std::string_view();
}

bool KeyValues::has(std::string_view key) const
{
    return find(key) != nullptr;
}

} // namespace fabricscope
