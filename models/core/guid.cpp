#include "core/guid.h"

#include "core/text.h"

namespace fabricscope {

std::optional<Guid> parseGuid(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with("0x") || text.starts_with("0X")
        || (text.size() > 2 && text[1] == '-' && containsText("SHR", text.substr(0, 1))))
        text.remove_prefix(2);
    std::string digits;
    if (containsText(text, ":")) {
        constexpr std::string_view defaultGidPrefix = "fe80:0000:0000:0000:";
        if (text.starts_with(defaultGidPrefix))
            text.remove_prefix(defaultGidPrefix.size());
        const auto groups = split(text, ":");
        if (groups.size() != 4 && groups.size() != 8)
            return std::nullopt;
        const std::size_t width = 16 / groups.size();
        for (const std::string_view group : groups) {
            if (group.size() > width)
                return std::nullopt;
            digits.append(width - group.size(), '0').append(group);
        }
        text = digits;
    }
    const auto value = toInteger<std::uint64_t>(text, 16);
    return value && *value != 0 ? std::optional(Guid(*value)) : std::nullopt;
}

QString guidText(Guid guid)
{
    return "0x" + QString::number(static_cast<quint64>(guid), 16).rightJustified(16, u'0');
}

} // namespace fabricscope
