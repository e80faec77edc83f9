#pragma once

#include <string_view>
#include <vector>

namespace fabricscope {

/// A record of Key=Value pairs, in which a value runs to the next key or the end of its line.
class KeyValues
{
public:
    explicit KeyValues(std::string_view record);

    /// The first value under this key, in any letter case. Free text comes late in a record, so it cannot pose as a
    /// key.
    std::string_view operator[](std::string_view key) const;
    bool has(std::string_view key) const;

private:
    using Pair = std::pair<std::string_view, std::string_view>;

    const Pair *find(std::string_view key) const;

    std::vector<Pair> m_pairs;
};

} // namespace fabricscope
