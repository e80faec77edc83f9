#pragma once

#include "sources/reading.h"

namespace fabricscope {

/// The REST API's ports, links, systems, events, alarms and partition keys.
bool looksLikeUfm(std::string_view head);
void readUfm(std::string_view text, Reading &reading);

/// Port counters, as UFM's Fluentd plugin streams them.
bool looksLikeUfmTelemetry(std::string_view head);
void readUfmTelemetry(std::string_view text, Reading &reading);

bool looksLikeIbdiagnet(std::string_view head);
void readIbdiagnet(std::string_view text, Reading &reading);

} // namespace fabricscope
