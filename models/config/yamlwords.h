#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace fabricscope::config {

/// A YAML document as a tree of words, in the order of the text. The items of a sequence belong to the key above.
struct YamlWords
{
    struct Word
    {
        std::string_view text;
        std::uint32_t end = 0; // past the last word under this key; zero for a value
    };

    /// `text` must outlive it. Throws Failure if that is not YAML.
    explicit YamlWords(std::string_view text);
    YamlWords(const YamlWords &) = delete;
    YamlWords &operator=(const YamlWords &) = delete;

    std::vector<Word> list;
    std::deque<std::string> decoded; // what the words point into, if not into the text
};

} // namespace fabricscope::config
