#include "reports/document.h"

#include "core/tr.h"

#include <cmath>

namespace fabricscope {

void Facts::add(const QString &label, std::vector<Text> values)
{
    std::erase_if(values, [](const Text &value) { return value.content.isEmpty(); });
    if (!values.empty())
        facts.push_back({label, std::move(values)});
}

Listing asListing(const Bars &chart)
{
    constexpr double longest = 24;
    double highest = 1e-9;
    qsizetype width = 0;
    for (const Bars::Bar &bar : chart.bars)
        std::tie(highest, width) = std::pair(std::max(highest, bar.total()), std::max(width, bar.label.size()));
    Listing listing{{chart.line ? chart.title + " (" + chart.line->label + ')' : chart.title}};
    for (const Bars::Bar &bar : chart.bars) {
        // The last of a few series is what is left over, or taken away.
        const auto blocks
            = [&](double value) { return static_cast<qsizetype>(std::lround(longest * value / highest)); };
        const qsizetype solid = blocks(bar.total() - (chart.series.size() > 3 ? 0 : bar.values.back()));
        listing.lines.append(bar.label.leftJustified(width + 2)
                             + (QString(solid, u'█') + QString(blocks(bar.total()) - solid, u'░'))
                                   .leftJustified(static_cast<qsizetype>(longest) + 2)
                             + bar.figure);
    }
    return listing;
}

Document orElse(Table table, const QString &ifEmpty)
{
    return {table.rows.empty() ? Block(Paragraph{ifEmpty}) : std::move(table)};
}

QString countCell(std::optional<int> count)
{
    return count ? countText(*count) : QString();
}

std::vector<Text> textsOf(const QStringList &contents, Text::Refers refers)
{
    std::vector<Text> texts;
    for (const QString &content : contents)
        texts.emplace_back(content, refers);
    return texts;
}

std::vector<Text> firstTextsOf(const QStringList &contents, qsizetype most, Text::Refers refers)
{
    std::vector<Text> texts = textsOf(contents.mid(0, most), refers);
    if (contents.size() > most)
        texts.emplace_back(Tr::tr("and %1 more").arg(contents.size() - most));
    return texts;
}

} // namespace fabricscope
