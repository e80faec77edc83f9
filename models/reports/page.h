#pragma once

#include "reports/document.h"

namespace fabricscope {

/// A document that stands alone, to be sent or printed.
struct Page
{
    QString title;
    QString subtitle;
    QString sender;
    QString logo;   // a data URL
    QString banner; // on every sheet
    Document body;
};

/// It loads nothing and runs nothing.
QString toHtmlPage(const Page &page);
QString toMarkdown(const Page &page);

} // namespace fabricscope
