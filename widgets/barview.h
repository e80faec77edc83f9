#pragma once

#include "plot/bars.h"

#include <QSvgRenderer>
#include <QWidget>

namespace fabricscope {

/// Shows a chart of bars. Its menu copies the chart as a picture for a slide.
class BarView : public QWidget
{
    Q_OBJECT

public:
    explicit BarView(const char *name);

    void setChart(Bars chart);
    const Bars &chart() const { return m_chart; }
    QPoint centreOf(std::size_t bar) const { return m_drawing.bars.at(bar).center().toPoint(); }

Q_SIGNALS:
    /// With a series, if it was that part of the bar which was picked.
    void picked(std::size_t bar, std::optional<std::size_t> series);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void redraw();
    void point(std::optional<std::size_t> bar);
    std::optional<std::size_t> seriesAt(QPointF place) const;
    QString textOf(std::size_t bar, std::optional<std::size_t> series) const;

    Bars m_chart;
    BarDrawing m_drawing;
    QSvgRenderer m_renderer;
    std::optional<std::size_t> m_current;
};

} // namespace fabricscope
