#pragma once

#include <QString>

class QTextDocument;

namespace fabricscope {

/// Fills it from a self-contained HTML page, whose inline SVG becomes pictures of that width.
void setRichPage(QTextDocument &document, const QString &html, int width);

} // namespace fabricscope
