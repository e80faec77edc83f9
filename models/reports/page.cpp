#include "reports/page.h"

#include "reports/html.h"

#include <QRegularExpression>

namespace fabricscope {

namespace {

// Qt's rich text, which makes the PDF, knows only tables and simple rules. It is not given the @media lines.
constexpr const char *style = R"(
body { font-family: Inter, "Segoe UI", Helvetica, Arial, sans-serif; font-size: 14px; color: #1c2330; background-color: #ffffff; }
@media screen { html body { max-width: 760px; margin: 36px auto; padding: 0 20px; line-height: 1.45; } }
h1 { font-size: 26px; margin-top: 14px; margin-bottom: 2px; }
h3 { font-size: 17px; margin-top: 26px; margin-bottom: 8px; }
p { margin-top: 8px; margin-bottom: 8px; overflow-wrap: anywhere; }
pre { font-size: 12px; white-space: pre-wrap; background-color: #f3f5f8; }
@media all { table { border-collapse: collapse; } }
th { font-size: 12px; color: #5b6472; border-bottom: 1px solid #9aa3b0; padding: 5px 12px 5px 0; }
td.cell { font-size: 13px; border-bottom: 1px solid #dde1e7; padding: 5px 12px 5px 0; vertical-align: top; overflow-wrap: break-word; }
td.figure { background-color: #f3f5f8; padding: 10px; border: 3px solid #ffffff; }
.short { white-space: nowrap; }
.big { font-size: 21px; font-weight: 600; }
.sender { font-size: 16px; font-weight: 600; color: #2563c9; }
.quiet { color: #5b6472; font-size: 12px; }
.warning { color: #8a5300; }
.alarm { color: #b3261e; }
.banner { background-color: #b3261e; color: #ffffff; font-weight: 600; padding: 4px; position: sticky; top: 0; }
@media print { html .banner { position: fixed; right: 0; margin: 0; font-size: 10px; } }
)";

QString escaped(const QString &text)
{
    return text.toHtmlEscaped().replace('\n', "<br>");
}

QString joinedText(const std::vector<Text> &values)
{
    QStringList parts;
    std::ranges::transform(values, std::back_inserter(parts), &Text::content);
    return parts.join(", ");
}

template <class Plain>
QString htmlOf(const Plain &block)
{
    return toHtml({block});
}

QString htmlOf(const Facts &facts)
{
    QString html;
    for (const auto &[label, values] : facts.facts)
        html
            += QString(
                   facts.areFigures
                       ? R"(<td class="figure"><span class="big">%2</span><br><span class="quiet">%1</span></td>)"
                       : R"(<tr><td class="cell" width="24%"><span class="quiet">%1</span></td><td class="cell">%2</td></tr>)")
                   .arg(escaped(label), escaped(joinedText(values)));
    return R"(<table width="100%" cellspacing="0">)" + (facts.areFigures ? "<tr>" + html + "</tr>" : html) + "</table>";
}

QString htmlOf(const Table &table)
{
    const auto alignment = [&table](std::size_t column) { return table.columns[column].isNumber ? "right" : "left"; };
    QString html = R"(<table width="100%" cellspacing="0"><thead><tr>)";
    for (std::size_t i = 0; i < table.columns.size(); ++i)
        html += QString(R"(<th align="%1">%2</th>)").arg(alignment(i), escaped(table.columns[i].title));
    html += "</tr></thead>\n";
    for (const std::vector<Text> &row : table.rows) {
        html += "<tr>";
        for (std::size_t i = 0; i < row.size(); ++i)
            html += QString(row[i].content.size() <= 16
                                ? R"(<td class="cell" align="%1"><span class="short">%2</span></td>)"
                                : R"(<td class="cell" align="%1">%2</td>)")
                        .arg(alignment(i), escaped(row[i].content));
        html += "</tr>\n";
    }
    return html + "</table>";
}

template <class Picture>
    requires requires(Picture picture) { toSvg(picture); }
QString htmlOf(const Picture &chart)
{
    return R"(<p><span class="quiet">)" + escaped(chart.title) + "</span><br>" + toSvg(chart) + "</p>";
}

QString markdownText(const QString &text)
{
    static const QRegularExpression special(
        R"(([\\`*_\[\]<>|~&#$!]|(?<=\w):(?=//)|\A[-+=]|(?<=\d)[.)](?= )(?<=\A..|\A...)))");
    return text.simplified().replace(special, R"(\\1)");
}

QString markdownOf(const Heading &heading)
{
    return "## " + markdownText(heading.text);
}

QString markdownOf(const Paragraph &paragraph)
{
    return markdownText(paragraph.text);
}

QString markdownOf(const Listing &listing)
{
    const QString text = listing.lines.join('\n');
    QString fence = "```";
    while (text.contains(fence))
        fence += '`';
    return fence + '\n' + text + '\n' + fence;
}

QString markdownOf(const Bars &chart)
{
    return markdownOf(asListing(chart));
}

QString markdownOf(const Facts &facts)
{
    QStringList lines;
    for (const auto &[label, values] : facts.facts)
        lines.append("- **" + markdownText(label) + ":** " + markdownText(joinedText(values)));
    return lines.join('\n');
}

QString markdownOf(const Table &table)
{
    QString text = "|";
    QString rule = "\n|";
    for (const Table::Column &column : table.columns) {
        text += ' ' + markdownText(column.title) + " |";
        rule += column.isNumber ? "---:|" : "---|";
    }
    text += rule;
    for (const std::vector<Text> &row : table.rows) {
        text += "\n|";
        for (const Text &cell : row)
            text += ' ' + markdownText(cell.content) + " |";
    }
    return text;
}

QString markdownOf(const Chart &chart)
{
    return markdownText(chart.title) + "\n\n    " + toSparkline(chart) + "\n    " + rangeText(chart.range, chart.zone);
}

} // namespace

QString toHtmlPage(const Page &page)
{
    QString html = QString(R"(<!DOCTYPE html>
<html lang="%3"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>%1</title><style>%2</style></head><body>
)")
                       .arg(((page.banner.isEmpty() ? QString() : page.banner + " · ") + page.title).toHtmlEscaped(),
                            style, Tr::tr("en", "the code of this language"));
    if (!page.banner.isEmpty())
        html += R"(<p class="banner">)" + escaped(page.banner) + "</p>";
    // The case may be from anyone, and a printer would load a file that an address names.
    const bool hasLogo = page.logo.startsWith("data:image/");
    if (!page.sender.isEmpty() || hasLogo)
        html
            += QString(
                   R"(<table width="100%"><tr><td valign="middle" class="sender">%1</td><td align="right">%2</td></tr></table>)")
                   .arg(escaped(page.sender),
                        !hasLogo ? QString() : R"(<img height="40" alt="" src=")" + page.logo.toHtmlEscaped() + "\">");
    html += "<h1>" + escaped(page.title) + R"(</h1><p class="quiet">)" + escaped(page.subtitle) + "</p>\n";
    for (const Block &block : page.body)
        html += std::visit([](const auto &content) { return htmlOf(content); }, block) + '\n';
    return html + "</body></html>\n";
}

QString toMarkdown(const Page &page)
{
    QStringList parts{page.banner.isEmpty() ? QString() : "> **" + markdownText(page.banner) + "**",
                      "# " + markdownText(page.title),
                      markdownText(page.sender.isEmpty() ? page.subtitle : page.sender + " · " + page.subtitle)};
    for (const Block &block : page.body)
        parts.append(std::visit([](const auto &content) { return markdownOf(content); }, block));
    parts.removeAll(QString());
    return parts.join("\n\n") + '\n';
}

} // namespace fabricscope
