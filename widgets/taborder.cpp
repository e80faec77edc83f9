#include "widgets/taborder.h"

#include <QLayout>
#include <QSplitter>

namespace fabricscope {

namespace {

void collectParts(const QLayout &layout, QWidgetList &parts)
{
    for (int i = 0; i < layout.count(); ++i) {
        if (QLayoutItem *item = layout.itemAt(i); item->widget())
            parts.append(item->widget());
        else if (item->layout())
            collectParts(*item->layout(), parts);
    }
}

QWidgetList partsOf(const QWidget &whole)
{
    QWidgetList parts;
    if (const auto *splitter = qobject_cast<const QSplitter *>(&whole)) {
        for (int i = 0; i < splitter->count(); ++i)
            parts.append(splitter->widget(i));
    } else if (whole.layout()) {
        collectParts(*whole.layout(), parts);
    } else {
        parts = whole.findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    }
    return parts;
}

void collectStops(const QWidget &whole, QWidgetList &stops)
{
    for (QWidget *part : partsOf(whole)) {
        if (part->isWindow() || !part->isVisibleTo(&whole))
            continue;
        // Not only those that take Tab now: which button of a group does so changes.
        if (part->focusPolicy() != Qt::NoFocus && !part->focusProxy())
            stops.append(part);
        else
            collectStops(*part, stops);
    }
}

} // namespace

void orderTabsByLayout(QWidget &whole)
{
    QWidgetList stops;
    collectStops(whole, stops);
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

} // namespace fabricscope
