#include "widgets/elidedlabel.h"

#include "widgets/theme.h"

#include <QEvent>
#include <QPainter>

namespace fabricscope {

ElidedLabel::ElidedLabel(Qt::TextElideMode mode)
    : m_mode(mode)
{
    setTextFormat(Qt::PlainText);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
}

bool ElidedLabel::fits() const
{
    return sizeHint().width() <= width();
}

bool ElidedLabel::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(fits() ? QString() : asTip(text()));
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent *event)
{
    if (fits())
        QLabel::paintEvent(event);
    else
        QPainter(this).drawText(contentsRect(), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), m_mode, contentsRect().width()));
}

} // namespace fabricscope
