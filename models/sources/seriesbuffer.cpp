#include "sources/seriesbuffer.h"

namespace fabricscope {

void SeriesBuffer::add(std::string_view metric, std::vector<Label> labels, Time time, double value)
{
    std::erase_if(labels, [](const Label &label) { return label.value.empty(); });
    labels.push_back({metricLabel, metric});
    SeriesKey key = SeriesKey::from(labels);
    m_series[{std::move(key.metric), std::move(key.labels)}].add(time, value);
}

void SeriesBuffer::moveTo(Reading &reading)
{
    for (auto &[key, samples] : std::exchange(m_series, {}))
        reading.addSeries({key.first, key.second}, std::move(samples));
}

} // namespace fabricscope
