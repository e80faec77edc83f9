#pragma once

#include "sources/reading.h"
#include "sources/textstream.h"

namespace fabricscope {

bool looksLikeIbnetdiscover(std::string_view head);
void readIbnetdiscover(std::string_view text, Reading &reading);

/// ibnetdiscover -p
bool looksLikePortList(std::string_view head);
void readPortList(std::string_view text, Reading &reading);

bool looksLikeIblinkinfo(std::string_view head);
void readIblinkinfo(std::string_view text, Reading &reading);

/// dump_fts, ibroute and opensm-lfts.dump
bool looksLikeForwardingTables(std::string_view head);
void readForwardingTables(TextStream &stream, Reading &reading);

bool looksLikeOpensmLog(std::string_view head);
void readOpensmLog(std::string_view text, Reading &reading);

/// Only what it says of the routing mode.
void readOpensmConf(std::string_view text, Reading &reading);

} // namespace fabricscope
