#pragma once

#include <QString>
#include <QStringList>

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace fabricscope {

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline std::string_view viewOf(const QByteArray &bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

inline bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// Of ASCII, whatever the locale.
inline bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

inline bool isLetterOrDigit(char c)
{
    return isLetter(c) || isDigit(c);
}

inline bool isSpace(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

inline bool containsText(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);
std::vector<std::string_view> split(std::string_view text, std::string_view separator);

/// Removes and returns the next run of non-blank characters.
std::string_view takeWord(std::string_view &text);
/// Removes and returns all before `separator`, which is dropped; without one, everything.
std::string_view takeUntil(std::string_view &text, char separator);
/// What follows the first `marker`, or nothing.
std::string_view after(std::string_view text, std::string_view marker);

/// From the brace that starts a line to the last one, which leaves out a prompt or HTTP headers around the document.
std::string_view jsonDocumentIn(std::string_view text);
/// For tables of keywords, written with a blank before, between and after them.
inline bool isAmong(std::string_view word, std::string_view keywords)
{
    for (std::size_t at = 0; !word.empty() && (at = keywords.find(word, at + 1)) != std::string_view::npos;) {
        if (keywords[at - 1] == ' ' && keywords.substr(at + word.size()).starts_with(' '))
            return true;
    }
    return false;
}
/// With control characters replaced, so that evidence cannot steer a terminal.
QString printable(QString text);
/// Quoted, unless a POSIX shell takes it as it is.
QString shellWord(const QString &word);

/// The whole of `text` as an integer.
template <class Integer>
std::optional<Integer> toInteger(std::string_view text, int base = 10)
{
    Integer value{};
    const char *end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value, base);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

/// The whole of `text` as the nearest double; NaN and signed Inf included.
inline std::optional<double> toDouble(std::string_view text)
{
    if (text.starts_with('+'))
        text.remove_prefix(1);
    double value = 0;
    const char *end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

/// Orders runs of digits by value: mlx5_9 before mlx5_10.
bool naturalLess(QStringView a, QStringView b);

/// "a, b, c and 12 more"
QString listBriefly(const QStringList &items, qsizetype most = 3);

/// Walks the lines of a text held in memory.
class Lines
{
public:
    explicit Lines(std::string_view text)
        : m_rest(text)
    {
    }

    /// The next line, without its line ending.
    std::optional<std::string_view> next();
    std::optional<std::string_view> peek() const { return Lines(*this).next(); }
    std::int64_t number() const { return m_number; }

private:
    std::string_view m_rest;
    std::int64_t m_number = 0;
};

struct TextHash
{
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};

/// Can be searched with a string_view, without a copy.
template <class Value>
using TextMap = std::unordered_map<std::string, Value, TextHash, std::equal_to<>>;

} // namespace fabricscope
