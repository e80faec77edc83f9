#include "core/hostlist.h"

#include <algorithm>
#include <vector>

#include "core/units.h"

namespace fabricscope {

namespace {

Error badList(QStringView text, const QString &why)
{
    return {Error::Kind::Malformed, {}, Tr::tr("The host list \"%1\" %2.").arg(text.left(60), why)};
}

Error tooLong(QStringView text)
{
    return badList(text, Tr::tr("names more than %1 hosts").arg(countText(maxHostListSize)));
}

struct Range
{
    qint64 first = 0;
    qint64 last = 0;
    qsizetype width = 0;
};

/// Some text, and the numbers in brackets after it, if any.
struct Part
{
    QStringView stem;
    std::vector<Range> ranges;
};

/// How many numbers they stand for.
qint64 readRanges(QStringView text, QStringView whole, std::vector<Range> &ranges)
{
    qint64 count = 0;
    for (const QStringView part : text.tokenize(u',')) {
        const qsizetype dash = part.indexOf(u'-');
        const QStringView low = (dash < 0 ? part : part.first(dash)).trimmed();
        bool isLowValid = false;
        bool isHighValid = false;
        const Range range{low.toUInt(&isLowValid), part.sliced(dash + 1).toUInt(&isHighValid), low.size()};
        if (!isLowValid || !isHighValid || range.last < range.first)
            throw Failure(badList(whole, Tr::tr("has the bad range \"%1\"").arg(part.left(30))));
        count = std::min<qint64>(count + range.last - range.first + 1, maxHostListSize + 1);
        ranges.push_back(range);
    }
    return count;
}

/// How many hosts it stands for.
qint64 readName(QStringView name, QStringView whole, std::vector<Part> &parts)
{
    constexpr qsizetype longestName = 255;
    qint64 count = 1;
    qsizetype length = 0;
    for (qsizetype open = name.indexOf(u'['); open >= 0; open = name.indexOf(u'[')) {
        const qsizetype close = name.indexOf(u']', open);
        Part &part = parts.emplace_back(Part{name.first(open)});
        count *= readRanges(name.sliced(open + 1, close - open - 1), whole, part.ranges);
        if (count > maxHostListSize)
            throw Failure(tooLong(whole));
        length += open + std::ranges::max(part.ranges, {}, &Range::width).width;
        name = name.sliced(close + 1);
    }
    if (count > 1 && length + name.size() > longestName)
        throw Failure(badList(whole, Tr::tr("has a name of more than %1 characters").arg(longestName)));
    parts.push_back({name});
    return count;
}

/// Calls `use` with the parts of each name, and gives the number of hosts.
template <class Use>
qsizetype readNames(QStringView text, const Use &use)
{
    qsizetype count = 0;
    qsizetype start = 0;
    int depth = 0;
    std::vector<Part> parts;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        const QChar c = i < text.size() ? text[i] : QChar(u',');
        depth += c == u'[' ? 1 : c == u']' ? -1 : 0;
        if (depth < 0 || depth > 1 || (i == text.size() && depth != 0))
            throw Failure(badList(text, Tr::tr("has unbalanced brackets; it may have been cut short")));
        if (depth > 0 || (c != u',' && !c.isSpace()))
            continue;
        if (i > start) {
            parts.clear();
            count += readName(text.sliced(start, i - start), text, parts);
            if (count > maxHostListSize)
                throw Failure(tooLong(text));
            use(parts);
        }
        start = i + 1;
    }
    return count;
}

QStringList namesOf(const std::vector<Part> &parts)
{
    QStringList names{QString()};
    for (const auto &[stem, ranges] : parts) {
        QStringList longer;
        for (QString &name : names) {
            name.append(stem);
            for (const Range &range : ranges) {
                for (qint64 number = range.first; number <= range.last; ++number)
                    longer.append(name + QString::number(number).rightJustified(range.width, u'0'));
            }
        }
        if (!ranges.empty())
            names = std::move(longer);
    }
    return names;
}

qsizetype numberStart(const QString &host)
{
    constexpr qsizetype mostDigits = 9;
    qsizetype start = host.size();
    while (start > 0 && host.size() - start < mostDigits && host[start - 1].isDigit())
        --start;
    return start;
}

} // namespace

Result<QStringList> expandHostList(QStringView text)
{
    return attempt([text] {
        QStringList hosts;
        readNames(text, [&hosts](const std::vector<Part> &parts) { hosts += namesOf(parts); });
        return hosts;
    });
}

Result<qsizetype> countHosts(QStringView text)
{
    return attempt([text] { return readNames(text, [](const std::vector<Part> &) { }); });
}

bool isPlainHostName(const QString &name)
{
    return !name.contains('[') && expandHostList(name).value_or(QStringList()) == QStringList(name);
}

QString foldHostList(const QStringList &hosts)
{
    QStringList groups;
    for (qsizetype i = 0; i < hosts.size();) {
        const qsizetype stem = numberStart(hosts[i]);
        const auto isInGroup = [&](qsizetype k) {
            return k < hosts.size() && stem < hosts[i].size() && stem < hosts[k].size() && numberStart(hosts[k]) == stem
                && hosts[k].startsWith(QStringView(hosts[i]).first(stem));
        };
        if (!isInGroup(i + 1)) {
            groups.append(hosts[i++]);
            continue;
        }
        QStringList ranges;
        qsizetype next = i;
        while (isInGroup(next)) {
            const QString first = hosts[next].sliced(stem);
            QString last = first;
            while (isInGroup(++next)
                   && hosts[next].sliced(stem) == QString::number(last.toInt() + 1).rightJustified(first.size(), u'0'))
                last = hosts[next].sliced(stem);
            ranges.append(first == last ? first : first + '-' + last);
        }
        groups.append(hosts[i].first(stem) + '[' + ranges.join(',') + ']');
        i = next;
    }
    return groups.join(',');
}

} // namespace fabricscope
