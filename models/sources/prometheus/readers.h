#pragma once

#include "sources/reading.h"
#include "sources/textstream.h"

namespace fabricscope {

using SeriesHandler = std::function<void(const SeriesKey &, Samples)>;

/// A reply of /api/v1/query or query_range.
bool looksLikePrometheusReply(std::string_view head);
void readPrometheusReply(TextStream &stream, Reading &reading);
/// The same parser for a live reply, whose series the caller trims before they are kept.
void parsePrometheusReply(TextStream &stream, Reading &reading, const SeriesHandler &onSeries);

/// A scrape: the exposition format or OpenMetrics.
bool looksLikeExposition(std::string_view head);
void readExposition(TextStream &stream, Reading &reading);

} // namespace fabricscope
