#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <ranges>
#include <vector>

namespace fabricscope {

/// An index into one table. It is valid for one revision of a case; what outlives that holds names.
template <class Tag>
class Id
{
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index)
        : m_index(static_cast<std::uint32_t>(index))
    {
    }

    constexpr std::size_t index() const { return m_index; }
    constexpr explicit operator bool() const { return m_index != none; }
    constexpr auto operator<=>(const Id &) const = default;

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t m_index = none;
};

/// A flat array that only its own kind of id can index.
template <class Key, class Value>
class IdVector : public std::vector<Value>
{
    using Base = std::vector<Value>;

public:
    using Base::Base;

    decltype(auto) operator[](Key key) { return Base::operator[](key.index()); }
    decltype(auto) operator[](Key key) const { return Base::operator[](key.index()); }

    Key add(Value value)
    {
        Base::push_back(std::move(value));
        return Key(Base::size() - 1);
    }

    auto ids() const
    {
        return std::views::iota(std::uint32_t{0}, static_cast<std::uint32_t>(Base::size()))
            | std::views::transform([](std::uint32_t index) { return Key(index); });
    }
};

} // namespace fabricscope
