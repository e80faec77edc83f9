#include "core/units.h"

#include "core/text.h"

#include <QLocale>

#include <array>
#include <cmath>

namespace fabricscope {

namespace {

struct UnitInfo
{
    std::string_view name;
    std::string_view symbol;
    bool takesPrefix;
};

// In the order of Unit.
constexpr std::array<UnitInfo, 12> units{{
    {"none", "", true},
    {"percent", "%", false},
    {"celsius", "°C", false},
    {"watts", "W", true},
    {"megahertz", "MHz", false},
    {"seconds", "s", false},
    {"bytes", "B", true},
    {"bytes_per_second", "B/s", true},
    {"per_second", "/s", true},
    {"code", "", false},
    {"bits", "", false},
    {"ratio", "", false},
}};

QString threeDigits(double value)
{
    const double size = std::abs(value);
    return size >= 100 ? QString::number(value, 'f', 0) : QString::number(value, 'g', size >= 1 ? 3 : 2);
}

} // namespace

std::optional<Megabytes> parseMegabytes(std::string_view text)
{
    const std::string word = lowered(trimmed(text));
    const std::size_t end = std::min(word.find_first_not_of("0123456789."), word.size());
    const std::string_view suffix = trimmed(std::string_view(word).substr(end));
    const std::size_t power = suffix.empty() ? 1 : std::string_view("kmgtp").find(suffix.front());
    const auto number = toDouble(word.substr(0, end));
    if (!number || power == std::string_view::npos || (suffix.size() > 1 && !isAmong(suffix.substr(1), " b i ib ")))
        return std::nullopt;
    const double size = *number * std::pow(1024.0, static_cast<double>(power) - 1);
    return size < 1e15 ? std::optional(static_cast<Megabytes>(std::llround(size))) : std::nullopt;
}

QString megabytesText(Megabytes size)
{
    return size < 1024 ? QString::number(size) + " MB" : threeDigits(static_cast<double>(size) / 1024) + " GB";
}

std::optional<Unit> unitNamed(std::string_view name)
{
    const auto *const found = std::ranges::find(units, name, &UnitInfo::name);
    return found == units.end() ? std::nullopt : std::optional(static_cast<Unit>(found - units.begin()));
}

QString unitName(Unit unit)
{
    return toQString(units.at(static_cast<std::size_t>(unit)).name);
}

QString valueText(double value, Unit unit)
{
    if (!std::isfinite(value))
        return QStringLiteral("–");
    if (unit == Unit::Bits && value >= 0 && value < 0x1p63)
        return "0x" + QString::number(static_cast<qint64>(value), 16);
    const UnitInfo &info = units.at(static_cast<std::size_t>(unit));
    QString prefix;
    if (unit == Unit::Seconds && value != 0 && std::abs(value) < 1) {
        value *= 1000;
        prefix = "m";
    }
    for (const char larger : std::string_view(info.takesPrefix ? "kMGTP" : "")) {
        if (std::abs(value) < 999.5)
            break;
        value /= 1000;
        prefix = QChar(larger);
    }
    const bool isSpaced = unit != Unit::Percent && unit != Unit::PerSecond && !info.symbol.empty();
    return threeDigits(value) + (isSpaced ? " " : "") + prefix + toQString(info.symbol);
}

QString percentText(double fraction)
{
    return valueText(std::round(100 * fraction) + 0.0, Unit::Percent); // the sum turns -0 into 0
}

QString countText(std::int64_t count)
{
    static const QLocale locale = QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
    // Decimals have a point in every language, so thousands cannot.
    return locale.toString(static_cast<qlonglong>(count)).replace('.', QChar(0x202f));
}

} // namespace fabricscope
