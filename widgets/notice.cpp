#include "widgets/notice.h"

#include "widgets/theme.h"

#include <QPainter>
#include <QStyle>

#include <utility>

namespace fabricscope {

namespace {

constexpr int iconSize = 18;

void makePlain(QLabel &label, Tone tone)
{
    constexpr std::array roles{"plain", "quiet", "warning", "alarm"};
    label.setTextFormat(Qt::PlainText);
    label.setTextInteractionFlags(Qt::TextSelectableByMouse);
    label.setProperty("role", roles.at(static_cast<std::size_t>(tone)));
}

} // namespace

QLabel *plainLabel(const QString &text, Tone tone)
{
    auto *label = new QLabel;
    makePlain(*label, tone);
    label->setText(text);
    return label;
}

Notice::Notice(QWidget *parent)
    : QLabel(parent)
{
    setWordWrap(true);
    setIndent(0);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setMinimumWidth(1); // or a long path in it would widen the window
    hide();
}

void Notice::say(const QString &text, Tone tone)
{
    if (std::exchange(m_tone, tone) == tone && text == this->text() && isHidden() == text.isEmpty())
        return;
    makePlain(*this, tone);
    style()->polish(this);
    setContentsMargins(tone >= Tone::Warning ? iconSize + 6 : 0, 0, 0, 0);
    setText(text);
    setVisible(!text.isEmpty());
}

void Notice::paintEvent(QPaintEvent *event)
{
    QLabel::paintEvent(event);
    if (m_tone < Tone::Warning)
        return;
    QPainter painter(this);
    const int size = std::min(iconSize, fontMetrics().height());
    icon(m_tone == Tone::Alarm ? "alarm" : "warning", m_tone)
        .paint(&painter, QRect(0, (fontMetrics().height() - size) / 2, size, size));
}

} // namespace fabricscope
