#include "core/patterns.h"
#include "core/text.h"
#include "sources/prometheus/readers.h"

#include <deque>

namespace fabricscope {

namespace {

bool isNameCharacter(char c)
{
    return isLetterOrDigit(c) || c == '_' || c == ':';
}

std::string_view takeName(std::string_view &text)
{
    const std::string_view name(text.begin(), std::ranges::find_if_not(text, isNameCharacter));
    text = trimmed(text.substr(name.size()));
    return name;
}

bool takeCharacter(std::string_view &text, char expected)
{
    if (!text.starts_with(expected))
        return false;
    text = trimmed(text.substr(1));
    return true;
}

/// Parses name{label="value",...}. The labels point into the line and into this object.
class KeyParser
{
public:
    std::optional<SeriesKey> take(std::string_view &line, std::string_view host)
    {
        m_unescaped.clear();
        m_labels.assign({{metricLabel, takeName(line)}});
        if (!host.empty())
            m_labels.push_back({importedHostLabel, host});
        if (takeCharacter(line, '{')) {
            while (!takeCharacter(line, '}')) {
                if (!takeLabel(line))
                    return std::nullopt;
                takeCharacter(line, ',');
            }
        }
        if (m_labels.front().value.empty() || isDigit(m_labels.front().value.front()))
            return std::nullopt;
        return SeriesKey::from(m_labels);
    }

private:
    bool takeLabel(std::string_view &line)
    {
        const auto name = line.starts_with('"') ? takeQuoted(line) : takeName(line);
        if (!name || name->empty())
            return false;
        if (!takeCharacter(line, '=')) { // {"metric.name"}
            const bool isUnnamed = m_labels.front().value.empty();
            m_labels.front().value = *name;
            return isUnnamed;
        }
        const auto value = takeQuoted(line);
        if (value)
            m_labels.push_back({*name, *value});
        return value.has_value();
    }

    std::optional<std::string_view> takeQuoted(std::string_view &line)
    {
        if (!line.starts_with('"'))
            return std::nullopt;
        std::string &text = m_unescaped.emplace_back();
        for (std::size_t i = 1; i < line.size(); ++i) {
            if (line[i] == '"') {
                line = trimmed(line.substr(i + 1));
                return text;
            }
            const bool isEscape
                = line[i] == '\\' && i + 1 < line.size() && containsText("\\\"n", line.substr(i + 1, 1));
            i += isEscape ? 1 : 0;
            text.push_back(isEscape && line[i] == 'n' ? '\n' : line[i]);
        }
        return std::nullopt;
    }

    std::vector<Label> m_labels;
    std::deque<std::string> m_unescaped;
};

/// OpenMetrics counts seconds and the older format milliseconds. Read the other way, either is an absurd date.
std::optional<Time> sampleTime(std::string_view text)
{
    constexpr double firstInMilliseconds = 1e11;
    const auto number = toDouble(text);
    return number ? timeFromSeconds(*number >= firstInMilliseconds ? *number / 1000 : *number) : std::nullopt;
}

class ScrapeReader
{
public:
    explicit ScrapeReader(Reading &reading)
        : m_reading(reading)
        , m_host(reading.info.host.toStdString())
    {
    }

    void readLine(std::string_view line)
    {
        static const Pattern prompt(R"(^\S*[$#>](\s|$)|^\[.*\][$#]|^PS .*>)");
        ++m_line;
        line = trimmed(line);
        if (!line.empty() && !line.starts_with('#') && !readSample(line) && !prompt.isIn(line) && m_hasBegun)
            m_reading.skip(m_line, Tr::tr("This is not a metric with a value."), line);
        m_hasBegun = m_hasBegun || containsText(line, "{") || line.starts_with("# ") || !m_series.empty();
    }

    void finish()
    {
        flush();
        if (m_hasUndated)
            m_reading.info.notes.append(Tr::tr("Its samples carry no time, so they hold at all times. Give the time of "
                                               "the scrape (--at) to place them."));
        if (m_repeated > 0)
            m_reading.info.notes.append(
                Tr::tr("%1 lines repeat a series at the same time; the first of each is kept.").arg(m_repeated));
    }

private:
    bool readSample(std::string_view line)
    {
        // Where a series has many samples, its name is parsed once.
        if (!m_current || !line.starts_with(m_currentText) || line.size() == m_currentText.size()
            || !isSpace(line[m_currentText.size()])) {
            std::string_view rest = line;
            const auto key = m_parser.take(rest, m_host);
            m_current = nullptr;
            if (!key || rest.empty())
                return false;
            m_currentText = trimmed({line.data(), rest.data()});
            const auto [entry, isNew] = m_indexByKey.try_emplace(key->metric + '\0' + key->labels, m_series.size());
            m_current = &(isNew ? m_series.emplace_back(*key, Samples()) : m_series[entry->second]).second;
        }
        line.remove_prefix(m_currentText.size());
        line = line.substr(0, line.find('#')); // an exemplar
        const auto value = toDouble(takeWord(line));
        const std::string_view stamp = takeWord(line);
        const auto time = stamp.empty() ? m_reading.info.observed.value_or(undated) : sampleTime(stamp);
        if (!value || !time || !trimmed(line).empty())
            return false;
        m_hasUndated = m_hasUndated || *time == undated;
        m_current->add(*time, *value);
        constexpr std::size_t mostHeld = 4'000'000;
        if (++m_held == mostHeld)
            flush();
        return true;
    }

    void flush()
    {
        const std::int64_t before = m_reading.info.records;
        for (auto &[key, samples] : m_series)
            m_reading.addSeries(key, std::move(samples));
        m_repeated += static_cast<std::int64_t>(std::exchange(m_held, 0)) - (m_reading.info.records - before);
        m_series.clear();
        m_indexByKey.clear();
        m_current = nullptr;
    }

    Reading &m_reading;
    std::string m_host;
    KeyParser m_parser;
    std::deque<std::pair<SeriesKey, Samples>> m_series;
    TextMap<std::size_t> m_indexByKey;
    Samples *m_current = nullptr;
    std::string m_currentText;
    std::size_t m_held = 0;
    std::int64_t m_line = 0;
    std::int64_t m_repeated = 0;
    bool m_hasBegun = false; // a title above the first metric is no bad record
    bool m_hasUndated = false;
};

} // namespace

bool looksLikeExposition(std::string_view head)
{
    static const std::string value = R"([ \t]+[-+]?(\d[\d.eE+-]*|NaN|Inf)([ \t]+[\d.eE+]+)?)";
    static const Pattern sign(
        R"((?m)^[ \t]*# (TYPE \S+ (counter|gauge|histogram|summary|untyped|unknown|info)|EOF)\s*$)"
        R"(|^[ \t]*[A-Za-z_:][\w:]*\{\s*\w+\s*=\s*".*\})"
        + value + R"(|\A(\s*[A-Za-z]\w*_\w+)" + value + R"([ \t\r]*(\n|\z))+\s*\z|^(node|DCGM)_\w+)" + value);
    return sign.isIn(head);
}

void readExposition(TextStream &stream, Reading &reading)
{
    ScrapeReader reader(reading);
    for (std::string_view lines = stream.takeLines(); !lines.empty(); lines = stream.takeLines()) {
        while (!lines.empty())
            reader.readLine(takeUntil(lines, '\n'));
    }
    reader.finish();
}

} // namespace fabricscope
