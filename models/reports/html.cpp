#include "reports/html.h"

#include <array>

#include <QRegularExpression>

namespace fabricscope {

namespace {

QString render(const Text &text)
{
    if (text.refers == Text::Refers::Nothing)
        return text.content.toHtmlEscaped();
    return QString("<a href=\"%1:%2\">%3</a>")
        .arg(text.refers == Text::Refers::Job ? "job" : "component",
             QString::fromLatin1(QUrl::toPercentEncoding(text.content)), text.content.toHtmlEscaped());
}

QString render(const Heading &heading)
{
    return "<h3>" + heading.text.toHtmlEscaped() + "</h3>";
}

QString render(const Paragraph &paragraph)
{
    constexpr std::array classes{"plain", "quiet", "warning", "alarm"};
    return QString("<p class=\"%1\">%2</p>")
        .arg(classes.at(static_cast<std::size_t>(paragraph.tone)), paragraph.text.toHtmlEscaped());
}

QString render(const Listing &listing)
{
    return "<pre style=\"white-space: pre-wrap\">" + listing.lines.join('\n').toHtmlEscaped() + "</pre>";
}

QString render(const Chart &chart)
{
    return render(Listing{{chart.title, toSparkline(chart)}});
}

QString render(const Bars &chart)
{
    return render(asListing(chart));
}

QString render(const Facts &facts)
{
    QString html;
    for (const auto &[label, values] : facts.facts) {
        QStringList parts;
        for (const Text &value : values)
            parts.append(render(value));
        // A long value gets the whole width, under its label. So does a label that is too long for its column.
        static const QRegularExpression longWord(R"(\p{L}{13})");
        constexpr qsizetype longestBeside = 23;
        const bool isLong = values.size() > 2 || label.size() > longestBeside || label.contains(longWord)
            || std::ranges::any_of(values, [](const Text &value) { return value.content.size() > longestBeside; });
        html += QString(isLong ? R"(<tr><td colspan="2" class="label">%1</td></tr><tr><td colspan="2">%2</td></tr>)"
                               : R"(<tr><td class="label" width="37%">%1</td><td>%2</td></tr>)")
                    .arg(label.toHtmlEscaped(), parts.join(", "));
    }
    return "<table width=\"100%\">" + html + "</table>"
        + (facts.origin.isEmpty() ? QString() : "<p class=\"origin\">" + facts.origin.toHtmlEscaped() + "</p>");
}

QString render(const Table &table)
{
    const auto cell = [&table](std::size_t column, const char *name, const QString &content) {
        return QString("<td class=\"%1\"%2>%3</td>")
            .arg(name, table.columns[column].isNumber ? " align=\"right\"" : "", content);
    };
    QString html = "<table><tr>";
    for (std::size_t i = 0; i < table.columns.size() && !table.columns.back().title.isEmpty(); ++i)
        html += cell(i, "label", table.columns[i].title.toHtmlEscaped());
    for (const std::vector<Text> &row : table.rows) {
        html += "</tr><tr>";
        for (std::size_t i = 0; i < row.size(); ++i)
            html += cell(i, "plain", render(row[i]));
    }
    return html + "</tr></table>";
}

} // namespace

QString toHtml(const Document &document)
{
    QString html;
    for (const Block &block : document)
        html += std::visit([](const auto &content) { return render(content); }, block);
    return html;
}

Text targetOf(const QUrl &link)
{
    return {link.path(QUrl::FullyDecoded), link.scheme() == "job" ? Text::Refers::Job : Text::Refers::Component};
}

} // namespace fabricscope
