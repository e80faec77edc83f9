#include "views/evidence/coveragechart.h"

#include "plot/timeticks.h"
#include "widgets/theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace fabricscope {

void CoverageChart::setSources(std::vector<Source> sources, TimeRange window, const QTimeZone &zone)
{
    const Duration margin = std::max<Duration>(window.length() / 12, std::chrono::minutes(1));
    m_sources = std::move(sources);
    m_view = {window.from - margin, window.to + margin};
    m_zone = zone;
    setMinimumHeight(rowHeight() * static_cast<int>(m_sources.size() + 1));
    update();
}

void CoverageChart::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int nameWidth = std::min(34 * fontMetrics().averageCharWidth(), width() / 3);
    const PlotArea area{
        QRect(nameWidth, rowHeight(), width() - nameWidth - 24, rowHeight() * static_cast<int>(m_sources.size())),
        m_view};
    painter.setFont(scaledFont(0.88));
    for (const TimeTick &tick : m_sources.empty()
             ? std::vector<TimeTick>()
             : timeTicks(m_view, m_zone, area.rect.width() / (14 * fontMetrics().averageCharWidth()))) {
        painter.fillRect(QRectF(std::round(area.xOf(tick.time)), area.rect.top(), 1, area.rect.height()), theme().grid);
        painter.setPen(theme().quiet);
        painter.drawText(QRectF(area.xOf(tick.time) - 80, 0, 160, rowHeight()), Qt::AlignCenter, tick.label);
    }
    painter.setFont(font());
    for (int row = 0; row < std::ssize(m_sources); ++row) {
        const Source &source = m_sources[static_cast<std::size_t>(row)];
        const QRect line(10, rowHeight() * (row + 1), width(), rowHeight());
        if (!line.intersects(event->rect()))
            continue;
        painter.setPen(theme().text);
        painter.drawText(line, Qt::AlignVCenter,
                         fontMetrics().elidedText(source.name, Qt::ElideMiddle, nameWidth - 24));
        painter.setPen(theme().quiet);
        if (source.covered.empty())
            painter.drawText(line.adjusted(nameWidth - 6, 0, 0, 0), Qt::AlignVCenter,
                             Tr::tr("undated: it holds at all times"));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        const double middle = line.center().y() + 1;
        for (const TimeRange covered : source.covered) {
            const double left = area.xOf(std::clamp(covered.from, m_view.from, m_view.to));
            const double right = area.xOf(std::clamp(covered.to, m_view.from, m_view.to));
            if (covered.overlaps(m_view))
                painter.drawRoundedRect(QRectF(left - 3.5, middle - 3.5, right - left + 7, 7), 3.5, 3.5);
            if (covered.from < m_view.from)
                painter.drawPolygon(QPolygonF{{left - 10, middle}, {left, middle - 6}, {left, middle + 6}});
            if (covered.to > m_view.to)
                painter.drawPolygon(QPolygonF{{right + 10, middle}, {right, middle - 6}, {right, middle + 6}});
        }
    }
}

} // namespace fabricscope
