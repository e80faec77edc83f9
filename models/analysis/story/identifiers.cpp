#include "analysis/story/identifiers.h"

#include "core/text.h"
#include "evidence/masker.h"

#include <QRegularExpression>

#include <span>

namespace fabricscope {

namespace {

using Reach = Identifiers::Reach;

/// A letter or digit of a text, and what stands between it and the one before.
struct Letter
{
    enum class After { Nothing, Turn, Joiner, Gap, Break }; // a turn is to a capital, or between letter and digit

    QChar folded;
    qsizetype at = 0;
    After after = After::Break;
};

Letter::After afterOf(QStringView gap, QChar before, QChar c)
{
    using enum Letter::After;
    if (before.isNull() || gap.size() > 3)
        return Break;
    if (gap.isEmpty())
        return before.isDigit() != c.isDigit() || (before.isLower() && c.isUpper()) ? Turn : Nothing;
    return gap.size() == 1 && QStringView(u"-_.:").contains(gap.front()) ? Joiner : Gap;
}

std::vector<Letter> lettersOf(const QString &text)
{
    std::vector<Letter> letters;
    letters.reserve(static_cast<std::size_t>(text.size()));
    for (qsizetype i = 0, gapStart = 0; i < text.size(); ++i) {
        if (text[i].isMark() && gapStart == i)
            ++gapStart;
        if (!text[i].isLetterOrNumber() && !text[i].isSurrogate())
            continue;
        const QChar base
            = text[i].unicode() < 128 ? text[i] : QString(text[i]).normalized(QString::NormalizationForm_KD).front();
        letters.push_back({base.toCaseFolded(), i,
                           afterOf(QStringView(text).sliced(gapStart, i - gapStart),
                                   letters.empty() ? QChar() : text[letters.back().at], text[i])});
        gapStart = i + 1;
    }
    return letters;
}

QString keyOf(const QString &spelling)
{
    QString key;
    for (const Letter &letter : lettersOf(spelling))
        key += letter.folded;
    return key;
}

/// A short name counts only as a word of its own, and a long one also inside another.
bool standsOut(std::span<const Letter> match, Letter::After next)
{
    using enum Letter::After;
    const auto hasWithin = [match](Letter::After least) {
        return std::ranges::any_of(match.subspan(1), [least](const Letter &letter) { return letter.after >= least; });
    };
    const Letter::After edge = match.size() < 4 ? Joiner : Turn;
    const bool isNumber = std::ranges::all_of(match, [](const Letter &letter) { return letter.folded.isDigit(); });
    if (isNumber)
        return match.front().after >= edge && next >= edge && (match.size() >= 9 || !hasWithin(Joiner));
    if (match.front().after >= edge && next >= edge)
        return true;
    return match.size() >= 5 && !(match.back().folded.isDigit() && next == Nothing)
        && (!hasWithin(Gap) || match.size() >= 8);
}

struct Shape
{
    Identifier kind;
    Reach widest; // it is looked for in this and those before it
    QRegularExpression pattern;
};

const std::vector<Shape> &shapes()
{
    static const std::vector<Shape> all = [] {
        using enum Identifier;
        const QString octet = R"((?:25[0-5]|2[0-4]\d|[01]?\d?\d))";
        const std::vector<std::tuple<Identifier, Reach, QString>> rows{
            {Credential, Reach::Output,
             R"(masked-[0-9a-f]{4}|-----BEGIN [A-Z ]*PRIVATE KEY(?s:.*?)(?:END [A-Z ]*KEY-*|\z))"},
            {Credential, Reach::Log,
             R"(\b(?:passw(?:or)?d|passphrase|secret|token|api[ _-]?key) +(?:(?:is|was|to) +\K\S+|\K(?=\S*\d)\S{6,}))"},
            {Credential, Reach::Prose, R"((?<![\w+/])(?=[a-z+/]*\d)(?=[\d+/]*[a-z])[a-z\d+/]{24,}=*)"},
            {Address, Reach::Output,
             R"((?<!\d)(?<!\d\.))" + octet + R"((?:\.)" + octet + R"(){3}(?!\.?\d|\.\w\w\b(?!\.)))"},
            {Address, Reach::Prose,
             R"((?<![\d-])\d{1,3}(?:(?: ?[\[(]\.[\])] ?|[-_]| dot | \. )\d{1,3}){3}(?!\d)|(?<=ip-)\d+(?:-\d+){3})"},
            {Address, Reach::Output,
             R"((?<![\w:])(?=[a-f:]*\d)(?:(?:[0-9a-f]{1,4}:){7}[0-9a-f]{1,4}|[0-9a-f:]{2,34}::[0-9a-f:]{1,34})(?![\w:]))"},
            {Address, Reach::Output,
             R"(\b(?:[0-9a-f]{2}([:-])[0-9a-f]{2}(?:\1[0-9a-f]{2}){4,6}|[0-9a-f]{4}(?:\.[0-9a-f]{4}){2})\b)"},
            {Address, Reach::Output, R"((?<![\w.+-])[\w.+-]+@[a-z][\w-]*(?:\.[\w-]+)+)"},
            {Address, Reach::Log,
             R"((?<![\w.-])(?:[\w-]+\.)+(?:com|net|org|io|ai|cloud|local|localdomain|lan|internal|corp|example|edu|gov|de|fr|uk|eu|us|nl|jp|cn|ch)(?![\w-]|\.\w))"},
            {Address, Reach::Prose,
             R"(\b[a-z][\w+]*://\S+|(?<![\w.-])(?:[a-z][\w-]+\.){2,}[a-z]{2,}\b|\blid[ :=]*(?:0x)?\d\w*|\b[0-9a-f]{4,8}:[0-9a-f]{2}:[0-9a-f]{2}\.\d)"},
            {Guid, Reach::Output,
             R"(\b[0-9a-f]{4}(?::[0-9a-f]{4}){3}\b|(?<![a-z\d])(?:0x|(?=\d*[a-f]))(?!0{6})[0-9a-f]{12,16}\b)"},
            {Guid, Reach::Output, R"((?:\bGPU-|\bMIG-)?[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"},
            {Node, Reach::Log, R"((?<![\w.-])[a-z][\w.-]*\[\d+[,-][\d,-]+\])"},
            {Path, Reach::Prose, R"((?<![\w.</>)])~?/[\w.-]+(?:/\S*\w)?|\b[a-z]:\\\S+|\\\\\w\S+)"},
            // Whether or not the case has it, so that what is removed says nothing of which jobs there are.
            {JobId, Reach::Prose,
             R"(\bjob(?:[ _-]?id)?[ #:=-]*\K\d+(?:,\d{3}\b)*(?:[_+]\d+)?|(?<![\d.,])\d{6,}(?:[_+]\d+)?)"}};
        std::vector<Shape> compiled;
        compiled.reserve(rows.size());
        for (const auto &[kind, widest, pattern] : rows)
            compiled.push_back({kind, widest, QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)});
        return compiled;
    }();
    return all;
}

std::vector<Sighting> joined(std::vector<Sighting> found)
{
    // The stable sort leaves a known name before a shape that starts with it, such as its FQDN.
    std::ranges::stable_sort(found, {}, [](const Sighting &each) { return std::pair(each.from, !each.isOwn); });
    std::vector<Sighting> result;
    for (const Sighting &each : found) {
        if (result.empty() || result.back().to <= each.from) {
            result.push_back(each);
        } else if (each.to > result.back().to) {
            result.back().to = each.to;
            result.back().isOwn = false;
        }
    }
    return result;
}

} // namespace

void Identifiers::add(Identifier kind, const QString &spelling, const QString &name)
{
    static const QRegularExpression address(R"(\A[\d.:]*\.[\d.:]*\z)"); // its shape finds it
    const QString key = keyOf(spelling);
    if (key.size() < 2 && spelling.size() > 1)
        m_literals.emplace(spelling, kind);
    else if (key.size() >= 2 && !(key.front().isDigit() && address.match(spelling).hasMatch()))
        m_known.try_emplace(key, Sighting{.kind = kind, .name = name.isEmpty() ? spelling : name});
}

void Identifiers::addOwn(Identifier kind, const QString &spelling, const QString &name)
{
    m_literals.erase(spelling);
    if (const QString key = keyOf(spelling); !key.isEmpty())
        m_known[key] = {.kind = kind, .name = name.isEmpty() ? spelling : name, .isOwn = true};
}

void Identifiers::addKnown(const QString &text, Reach reach, std::vector<Sighting> &found) const
{
    const std::vector<Letter> letters = lettersOf(text);
    const Letter::After widestGap = reach == Reach::Prose ? Letter::After::Gap : Letter::After::Joiner;
    QString key;
    for (std::size_t first = 0; first < letters.size(); ++first) {
        std::optional<Sighting> longest;
        key.resize(0);
        for (std::size_t last = first; last < letters.size() && (last == first || letters[last].after <= widestGap);
             ++last) {
            const auto known = m_known.lower_bound(key += letters[last].folded);
            if (known == m_known.end() || !known->first.startsWith(key))
                break;
            const Letter::After next = last + 1 < letters.size() ? letters[last + 1].after : Letter::After::Break;
            if (known->first.size() == key.size()
                && standsOut(std::span(letters).subspan(first, last - first + 1), next))
                longest = {letters[first].at, letters[last].at + 1, known->second.kind, known->second.name,
                           known->second.isOwn};
        }
        if (longest)
            found.push_back(*longest);
    }
    for (const auto &[literal, kind] : m_literals) {
        for (qsizetype at = 0; (at = text.indexOf(literal, at, Qt::CaseInsensitive)) >= 0; at += literal.size())
            found.push_back({at, at + literal.size(), kind, literal});
    }
}

std::vector<Sighting> Identifiers::findIn(const QString &text, Reach reach, const std::set<Identifier> &except) const
{
    std::vector<Sighting> found;
    addKnown(text, reach, found);
    for (const Shape &shape : shapes()) {
        if (reach > shape.widest)
            continue;
        for (const QRegularExpressionMatch &match : shape.pattern.globalMatch(text))
            found.push_back({match.capturedStart(), match.capturedEnd(), shape.kind, match.captured()});
    }
    std::erase_if(found, [&except](const Sighting &each) { return except.contains(each.kind); });
    return joined(std::move(found));
}

QString plainForm(const QString &text)
{
    static const SecretMasker masker({});
    static const QRegularExpression hidden(R"([\p{Cf}\x00-\x08\x0b-\x1f\x7f-\x9f])");
    std::string bytes = text.normalized(QString::NormalizationForm_KC).remove(hidden).toStdString();
    masker.mask(bytes);
    return toQString(bytes);
}

QString replaced(const QString &text, const std::vector<Sighting> &sightings,
                 const std::function<QString(const Sighting &)> &standIn)
{
    QString result;
    qsizetype copied = 0;
    for (const Sighting &each : sightings) {
        result += QStringView(text).sliced(copied, each.from - copied);
        result += standIn(each);
        copied = each.to;
    }
    return result += QStringView(text).sliced(copied);
}

} // namespace fabricscope
