#include "evidence/labels.h"

#include "core/text.h"

#include <algorithm>

namespace fabricscope {

SeriesKey SeriesKey::from(std::vector<Label> &labels)
{
    std::ranges::sort(labels, {}, &Label::name);
    SeriesKey key;
    key.labels.reserve(256);
    const auto pack = [&key](std::string_view text) {
        const auto start = static_cast<std::ptrdiff_t>(key.labels.size());
        key.labels.append(text);
        std::replace(key.labels.begin() + start, key.labels.end(), '\0', ' ');
        key.labels.push_back('\0');
    };
    for (const Label &label : labels) {
        if (label.name == metricLabel) {
            key.metric = label.value;
        } else {
            pack(label.name);
            pack(label.value);
        }
    }
    return key;
}

void unpackLabels(std::string_view packed, std::vector<Label> &labels)
{
    labels.clear();
    while (!packed.empty()) {
        const std::string_view name = takeUntil(packed, '\0');
        labels.push_back({name, takeUntil(packed, '\0')});
    }
}

std::string_view labelValue(const std::vector<Label> &labels, std::string_view name)
{
    const auto found = std::ranges::find(labels, name, &Label::name);
    return found == labels.end() ? std::string_view() : found->value;
}

} // namespace fabricscope
