#pragma once

#include <QString>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

// The byte-level pieces of a case's blobs. A case may come from anyone, so every read is checked.
namespace fabricscope {

QString salvageAdvice();
[[noreturn]] void failDamaged(const QString &path = {});

inline void putVarint(std::string &out, std::uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        out.push_back(static_cast<char>(value | 0x80));
    out.push_back(static_cast<char>(value));
}

/// For two's complement values that are small on either side of zero.
inline void putZigzag(std::string &out, std::uint64_t value)
{
    putVarint(out, value << 1 ^ (0 - (value >> 63)));
}

class ByteReader
{
public:
    explicit ByteReader(std::string_view bytes)
        : m_rest(bytes)
    {
    }

    bool atEnd() const { return m_rest.empty(); }

    std::string_view take(std::size_t size)
    {
        if (size > m_rest.size())
            failDamaged();
        const std::string_view bytes = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        return bytes;
    }

    std::uint64_t varint()
    {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const auto byte = static_cast<std::uint8_t>(take(1).front());
            value |= std::uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80)
                return value;
        }
        failDamaged();
    }

    std::uint64_t zigzag()
    {
        const std::uint64_t value = varint();
        return value >> 1 ^ (0 - (value & 1));
    }

private:
    std::string_view m_rest;
};

/// One checksummed zstd frame. Each part gets entropy tables of its own.
std::string compress(std::span<const std::string_view> parts);
std::string compress(std::string_view bytes);
std::string decompress(std::string_view frame);

} // namespace fabricscope
