#pragma once

#include "reports/document.h"

namespace fabricscope {

/// Text that a spreadsheet would run as a formula gets an apostrophe before it.
QString spreadsheetText(const QString &text);
/// That, quoted if need be.
QString csvField(const QString &text);
QString toCsv(const Table &table);

} // namespace fabricscope
