#pragma once

#include "core/background.h"
#include "widgets/graphlayout.h"

#include <QPainterPath>
#include <QWidget>

namespace fabricscope {

/// Draws a graph to fit its size, and asks for more height only where rows would touch.
class GraphCanvas : public QWidget
{
    Q_OBJECT

public:
    explicit GraphCanvas(QWidget *parent = nullptr);

    /// The old drawing stays until the new one is laid out.
    void setGraph(Graph graph);
    const Graph &graph() const { return m_graph; }
    QRectF boxOf(std::size_t vertex) const;
    QPainterPath lineOf(std::size_t edge) const;

Q_SIGNALS:
    void picked(const QString &key);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    bool event(QEvent *event) override;

private:
    struct Hit
    {
        QString key;
        QString tip;
    };

    std::optional<Hit> hitAt(QPointF point) const;
    void measure();
    double columnLeft(int column) const;
    double columnWidth(int column) const;
    void paintEdges(QPainter &painter) const;
    void paintAlarms(QPainter &painter) const;

    LatestRequest m_layout;
    Graph m_graph;
    std::vector<double> m_rows;
    double m_lastRow = 0;
    std::vector<double> m_labelWidths; // by column
    QString m_problem;
};

} // namespace fabricscope
