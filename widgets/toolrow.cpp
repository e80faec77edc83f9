#include "widgets/toolrow.h"

#include <QWidget>

namespace fabricscope {

namespace {

constexpr int lineGap = 2;

/// What can shrink, such as a label or a field, still has to show a few words.
int neededBy(const QLayoutItem &item)
{
    const int fewWords = item.widget() ? 12 * item.widget()->fontMetrics().averageCharWidth() : 0;
    return std::max(item.minimumSize().width(), std::min(item.sizeHint().width(), fewWords));
}

} // namespace

QList<ToolRow::Line> ToolRow::linesFor(int width) const
{
    const int room = width - contentsMargins().left() - contentsMargins().right();
    QList<Line> lines(1);
    for (int i = 0, used = 0; i < count(); ++i) {
        QLayoutItem *item = itemAt(i);
        if (item->isEmpty())
            continue;
        if (used > 0 && used + neededBy(*item) > room) {
            lines.emplace_back();
            used = 0;
        }
        lines.back().append(item);
        used += neededBy(*item) + spacing();
    }
    return lines;
}

int ToolRow::lineHeight() const
{
    return sizeHint().height() - contentsMargins().top() - contentsMargins().bottom();
}

QSize ToolRow::minimumSize() const
{
    int widest = 0;
    for (int i = 0; i < count(); ++i)
        widest = std::max(widest, itemAt(i)->minimumSize().width());
    return {widest + contentsMargins().left() + contentsMargins().right(), QHBoxLayout::minimumSize().height()};
}

int ToolRow::heightForWidth(int width) const
{
    return sizeHint().height() + static_cast<int>(linesFor(width).size() - 1) * (lineHeight() + lineGap);
}

void ToolRow::setGeometry(const QRect &rect)
{
    QHBoxLayout::setGeometry(rect);
    const QList<Line> lines = linesFor(rect.width());
    if (lines.size() == 1)
        return;
    const QRect inside = rect.marginsRemoved(contentsMargins());
    int top = inside.top();
    for (const Line &line : lines) {
        int spare = inside.width() + spacing();
        for (const QLayoutItem *item : line)
            spare -= neededBy(*item) + spacing();
        int left = inside.left();
        for (QLayoutItem *item : line) {
            const int more = std::clamp(item->sizeHint().width() - neededBy(*item), 0, std::max(spare, 0));
            const int height = std::min(item->maximumSize().height(), lineHeight());
            item->setGeometry({left, top + (lineHeight() - height) / 2, neededBy(*item) + more, height});
            left += neededBy(*item) + more + spacing();
            spare -= more;
        }
        top += lineHeight() + lineGap;
    }
}

} // namespace fabricscope
