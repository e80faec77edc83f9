#pragma once

#include "sources/reading.h"

#include <map>

namespace fabricscope {

/// Gathers samples that come a moment at a time into whole series.
class SeriesBuffer
{
public:
    void add(std::string_view metric, std::vector<Label> labels, Time time, double value);
    void moveTo(Reading &reading);

private:
    std::map<std::pair<std::string, std::string>, Samples> m_series;
};

} // namespace fabricscope
