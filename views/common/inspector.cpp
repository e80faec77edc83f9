#include "views/common/inspector.h"

#include "core/tr.h"
#include "reports/html.h"
#include "widgets/theme.h"

namespace fabricscope {

Inspector::Inspector(QWidget *parent)
    : QTextBrowser(parent)
{
    setOpenLinks(false);
    setFont(scaledFont(0.94));
    setAccessibleName(Tr::tr("Inspector"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(12);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) { Q_EMIT followed(targetOf(link)); });
}

void Inspector::display(const Document &content)
{
    const Theme &colours = theme();
    document()->setDefaultStyleSheet(
        QString("h3 { font-size: large; font-weight: 600; margin: 16px 0 2px 0; } p { margin: 0 0 6px 0; }"
                "td { padding: 2px 8px 2px 0; }"
                ".label, .quiet { color: %1; } .origin { color: %1; font-size: small; font-style: italic; margin: 0 0 "
                "10px 0; } .warning { color: %2; } .alarm { color: %3; } a { color: %4; "
                "text-decoration: none; }")
            .arg(colours.quiet.name(), colours.warning.name(), colours.alarm.name(), colours.accent.name()));
    // Setting it again would lose the reader's place.
    if (const QString html = fabricscope::toHtml(content);
        std::exchange(m_shown, html + colours.text.name()) != html + colours.text.name())
        setHtml(html);
}

} // namespace fabricscope
