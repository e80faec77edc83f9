#include "core/text.h"

#include "core/tr.h"

#include <algorithm>

namespace fabricscope {

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string lowered(std::string_view text)
{
    std::string result(text);
    for (char &c : result) {
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    }
    return result;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator)
{
    std::vector<std::string_view> parts;
    for (auto at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
        parts.push_back(text.substr(0, at));
        text.remove_prefix(at + separator.size());
    }
    parts.push_back(text);
    return parts;
}

std::string_view takeWord(std::string_view &text)
{
    const char *begin = std::find_if_not(text.data(), text.data() + text.size(), isSpace);
    const char *end = std::find_if(begin, text.data() + text.size(), isSpace);
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return {begin, end};
}

std::string_view takeUntil(std::string_view &text, char separator)
{
    const std::string_view front = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), front.size() + 1));
    return front;
}

std::string_view after(std::string_view text, std::string_view marker)
{
    const auto at = text.find(marker);
    return at == std::string_view::npos ? std::string_view() : text.substr(at + marker.size());
}

std::string_view jsonDocumentIn(std::string_view text)
{
    const std::size_t start = trimmed(text).starts_with('{') ? text.find('{') : text.find("\n{");
    return start == std::string_view::npos ? text.substr(text.size()) : text.substr(start, text.rfind('}') + 1 - start);
}

QString printable(QString text)
{
    const auto isControl
        = [](QChar c) { return c.unicode() < ' ' || (c.unicode() > '~' && c.category() == QChar::Other_Control); };
    if (std::ranges::any_of(std::as_const(text), isControl))
        std::ranges::replace_if(text, isControl, QChar(QChar::ReplacementCharacter));
    return text;
}

QString shellWord(const QString &word)
{
    const bool isPlain = !word.isEmpty() && std::ranges::all_of(word, [](QChar c) {
        return c.isLetterOrNumber() || QStringView(u"_.:/,@=+-").contains(c);
    });
    return isPlain ? word : '\'' + QString(word).replace('\'', "'\\''") + '\'';
}

bool naturalLess(QStringView a, QStringView b)
{
    const auto takeNumber = [](QStringView &text) {
        qsizetype end = 0;
        while (end < text.size() && text[end].isDigit())
            ++end;
        QStringView digits = text.first(end);
        text = text.sliced(end);
        while (digits.size() > 1 && digits.front() == u'0')
            digits = digits.sliced(1);
        return digits;
    };
    QStringView left = a;
    QStringView right = b;
    while (!left.isEmpty() && !right.isEmpty()) {
        if (left.front().isDigit() && right.front().isDigit()) {
            const QStringView x = takeNumber(left);
            const QStringView y = takeNumber(right);
            if (x != y)
                return x.size() != y.size() ? x.size() < y.size() : x < y;
        } else if (left.front() != right.front()) {
            return left.front() < right.front();
        } else {
            left = left.sliced(1);
            right = right.sliced(1);
        }
    }
    return left.size() != right.size() ? left.size() < right.size() : a < b;
}

QString listBriefly(const QStringList &items, qsizetype most)
{
    if (items.size() <= most + 1)
        return items.join(", ");
    return Tr::tr("%1 and %2 more").arg(items.first(most).join(", "), QString::number(items.size() - most));
}

std::optional<std::string_view> Lines::next()
{
    if (m_rest.empty())
        return std::nullopt;
    std::string_view line = takeUntil(m_rest, '\n');
    while (line.ends_with('\r'))
        line.remove_suffix(1);
    ++m_number;
    return line;
}

} // namespace fabricscope
