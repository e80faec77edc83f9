#pragma once

#include "core/samples.h"

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace fabricscope {

constexpr std::size_t maxSamplesInBlock = std::size_t{1} << 18;

/// Packs series of one metric, losing no bit. None may be empty. docs/case-format.md has the layout.
std::string encodeBlock(std::span<const Samples> series);

/// Gives back the series of a block, decoding only those asked for.
class BlockDecoder
{
public:
    /// `shift` is added to every time but that of an undated sample.
    explicit BlockDecoder(std::string_view block, Duration shift = {});
    BlockDecoder(const BlockDecoder &) = delete;
    BlockDecoder &operator=(const BlockDecoder &) = delete;

    Samples series(std::size_t position) const;
    /// The first and last samples of a series whose value never changes; nothing for any other.
    std::optional<Samples> endsIfFlat(std::size_t position) const;
    /// Of the memory that it holds.
    std::size_t byteCount() const;

private:
    struct Entry
    {
        std::size_t count = 0;
        std::size_t timesIndex = 0;
        std::uint64_t method = 0;
        std::uint64_t first = 0;
        std::uint64_t base = 0;
        std::size_t width = 0;
        std::array<std::uint32_t, 8> planeOffsets{};
    };

    std::string m_bytes;
    std::vector<Entry> m_entries;
    std::vector<std::vector<Time>> m_times;
    std::array<std::string_view, 8> m_planes;
};

} // namespace fabricscope
