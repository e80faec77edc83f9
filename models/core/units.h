#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace fabricscope {

enum class Unit {
    None,
    Percent,
    Celsius,
    Watts,
    Megahertz,
    Seconds,
    Bytes,
    BytesPerSecond,
    PerSecond,
    Code,  // a number that names something, such as an Xid
    Bits,  // a set of flags
    Ratio, // a tiny one, such as a bit error rate
};

/// Of 1,048,576 bytes, as schedulers count.
using Megabytes = std::int64_t;

/// "512000", "62.5G", "2 TB" or "80GiB". A bare number is megabytes.
std::optional<Megabytes> parseMegabytes(std::string_view text);
/// "62.5 GB"
QString megabytesText(Megabytes size);

/// By its name in the signal catalogue.
std::optional<Unit> unitNamed(std::string_view name);
QString unitName(Unit unit);

/// Three significant digits, a prefix and the unit: "23.4 GB/s". A dash for no reading.
QString valueText(double value, Unit unit);

/// "23%" for 0.234.
QString percentText(double fraction);

/// "16,384"
QString countText(std::int64_t count);

/// "1 node", "2,048 nodes". Both forms hold %1.
template <class Count>
QString counted(Count count, const QString &one, const QString &many)
{
    return (count == 1 ? one : many).arg(countText(static_cast<std::int64_t>(count)));
}

} // namespace fabricscope
