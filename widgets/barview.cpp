#include "widgets/barview.h"

#include "core/tr.h"
#include "widgets/pictures.h"
#include "widgets/theme.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace fabricscope {

namespace {

std::optional<std::size_t> indexAt(const std::vector<QRectF> &areas, QPointF place)
{
    const auto found = std::ranges::find_if(areas, [place](const QRectF &area) { return area.contains(place); });
    return found == areas.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - areas.begin()));
}

} // namespace

BarView::BarView(const char *name)
{
    setObjectName(name);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(Tr::tr("Copy as a picture"), QKeySequence::Copy, this, [this] {
        QSvgRenderer slide(toSlide(m_chart).toUtf8());
        QApplication::clipboard()->setImage(asImage(slide.defaultSize(), [&slide](QPainter &painter) {
            painter.fillRect(QRect({}, slide.defaultSize()), Qt::white);
            slide.render(&painter, QRect({}, slide.defaultSize()));
        }));
    })->setShortcutContext(Qt::WidgetShortcut);
}

void BarView::setChart(Bars chart)
{
    m_chart = std::move(chart);
    m_current.reset();
    setAccessibleName(m_chart.title);
    redraw();
}

void BarView::redraw()
{
    const Theme &colours = theme();
    BarStyle style{QSizeF(width(), 0),  0.92 * fontInfo().pixelSize(), font().family(),
                   colours.text.name(), colours.quiet.name(),          colours.grid.name()};
    setMinimumHeight(m_chart.isUpright ? 6 * fontMetrics().height() : qRound(drawBars(m_chart, style).size.height()));
    style.size.setHeight(height());
    m_drawing = drawBars(m_chart, style);
    m_renderer.load(m_drawing.svg.toUtf8());
    update();
}

void BarView::resizeEvent(QResizeEvent *)
{
    redraw();
}

void BarView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (m_current)
        painter.fillRect(m_drawing.bars.at(*m_current), hasFocus() ? theme().tint : theme().hover);
    m_renderer.render(&painter, QRectF({}, m_drawing.size));
}

void BarView::point(std::optional<std::size_t> bar)
{
    if (std::exchange(m_current, bar) == bar)
        return;
    setAccessibleDescription(bar ? textOf(*bar, {}) : QString());
    update();
}

std::optional<std::size_t> BarView::seriesAt(QPointF place) const
{
    return m_current ? indexAt(m_drawing.parts.at(*m_current), place) : std::nullopt;
}

QString BarView::textOf(std::size_t bar, std::optional<std::size_t> series) const
{
    const Bars::Bar &shown = m_chart.bars.at(bar);
    return shown.label + "  " + shown.figure
        + (series ? '\n' + m_chart.series.at(*series).name + ": " + valueText(shown.values.at(*series), m_chart.unit)
                  : QString());
}

bool BarView::event(QEvent *event)
{
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
        point({});
    else if (event->type() == QEvent::FocusIn && !m_chart.bars.empty())
        point(m_current.value_or(0));
    else if (const auto *help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent *>(event) : nullptr;
             help && m_current)
        QToolTip::showText(help->globalPos(), asTip(textOf(*m_current, seriesAt(help->pos()))), this);
    return QWidget::event(event);
}

void BarView::mouseMoveEvent(QMouseEvent *event)
{
    point(indexAt(m_drawing.bars, event->position()));
}

void BarView::mouseReleaseEvent(QMouseEvent *event)
{
    point(indexAt(m_drawing.bars, event->position()));
    if (m_current && event->button() == Qt::LeftButton)
        Q_EMIT picked(*m_current, seriesAt(event->position()));
}

void BarView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (m_current && (key == Qt::Key_Return || key == Qt::Key_Space))
        Q_EMIT picked(*m_current, std::nullopt);
    else if (m_current && (key == Qt::Key_Up || key == Qt::Key_Left))
        point(*m_current - (*m_current > 0 ? 1 : 0));
    else if (m_current && (key == Qt::Key_Down || key == Qt::Key_Right))
        point(std::min(*m_current + 1, m_chart.bars.size() - 1));
    else
        QWidget::keyPressEvent(event);
}

} // namespace fabricscope
