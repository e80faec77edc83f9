#pragma once

#include "core/text.h"
#include "reports/document.h"

namespace fabricscope {

QString toPlainText(const Document &document);

} // namespace fabricscope
