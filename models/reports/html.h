#pragma once

#include "reports/document.h"

#include <QUrl>

namespace fabricscope {

/// A fragment whose classes are the tones' names in lower case, "label" and "origin". Names become links.
QString toHtml(const Document &document);

/// What one of those links refers to.
Text targetOf(const QUrl &link);

} // namespace fabricscope
