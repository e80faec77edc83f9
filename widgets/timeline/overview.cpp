#include "widgets/timeline/overview.h"

#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace fabricscope {

Overview::Overview(TimeAxis &axis, QWidget *parent)
    : QWidget(parent)
    , m_axis(axis)
{
    setFixedHeight(fontMetrics().height() + 12);
    setCursor(Qt::OpenHandCursor);
    connect(&axis, &TimeAxis::viewChanged, this, qOverload<>(&QWidget::update));
}

void Overview::setLane(std::shared_ptr<const Lane> lane)
{
    m_lane = std::move(lane);
    update();
}

PlotArea Overview::area() const
{
    const int left = m_axis.painterFor(width()).areaOf(0, 0, 0).rect.left();
    return {QRect(left, 6, width() - left - 10, height() - 10), m_axis.bounds()};
}

void Overview::paintEvent(QPaintEvent *)
{
    QImage image(size() * devicePixelRatioF(), QImage::Format_RGB32);
    image.setDevicePixelRatio(devicePixelRatioF());
    image.fill(theme().surface);
    QPainter painter(&image);
    PlotArea whole = area();
    const QRectF shown(QPointF(whole.xOf(m_axis.view().from), 3), QPointF(whole.xOf(m_axis.view().to), height() - 2));
    painter.fillRect(whole.rect.adjusted(0, -3, 0, 2), theme().window);
    painter.fillRect(shown, theme().tint);
    if (m_lane && !m_lane->isEmpty()) {
        const Curve &curve = m_lane->crowd ? m_lane->crowd->median : m_lane->lines.front().curve;
        whole.values = axisRangeFor(curve.reduce(whole.view, 1).front(), m_lane->unit);
        paintCurve(painter, whole, curve, theme().quiet, 1);
    }
    for (const Event &event : m_axis.columns().front().events)
        painter.fillRect(QRectF(whole.xOf(event.time), height() - 7, 2, 5), colourOf(event.kind));
    painter.setPen(theme().accent);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(shown);
    painter.setFont(scaledFont(0.78));
    painter.setPen(theme().quiet);
    painter.drawText(QRect(0, 0, whole.rect.left() - 6, height()), Qt::AlignRight | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(durationText(m_axis.bounds().length()), Qt::ElideRight,
                                                      whole.rect.left() - 8));
    QPainter(this).drawImage(0, 0, image);
}

void Overview::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void Overview::mouseMoveEvent(QMouseEvent *event)
{
    const Time from = area().timeAt(event->position().x()) - m_axis.view().length() / 2;
    m_axis.setView({from, from + m_axis.view().length()});
}

} // namespace fabricscope
