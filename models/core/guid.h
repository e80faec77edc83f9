#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <string_view>

namespace fabricscope {

/// InfiniBand's permanent address of a node or port.
enum class Guid : std::uint64_t { None = 0 };

/// The address that a subnet manager assigns, valid in one subnet and until it assigns another.
enum class Lid : std::uint16_t { None = 0, LastUnicast = 0xbfff };

/// Any spelling: with or without 0x, leading zeros, colons, or ibnetdiscover's S- and H- prefix.
std::optional<Guid> parseGuid(std::string_view text);

/// "0x0002c9030004e938"
QString guidText(Guid guid);

} // namespace fabricscope
