#include "widgets/timeline/valueaxis.h"

#include "widgets/theme.h"

#include <QApplication>
#include <QCache>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QPicture>

namespace fabricscope {

namespace {

/// One chart that is never shown lays out every axis.
class AxisStudio : public QGraphicsScene
{
public:
    AxisStudio()
        : QGraphicsScene(qApp)
    {
        addItem(m_chart);
        m_chart->legend()->hide();
        m_chart->setBackgroundVisible(false);
        auto *anchor = new QLineSeries; // an axis is only laid out for a series
        m_chart->addSeries(anchor);
        m_axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        m_axis->setLineVisible(false);
        m_axis->setTruncateLabels(false);
        m_chart->addAxis(m_axis, Qt::AlignLeft);
        anchor->attachAxis(m_axis);
    }

    /// With the plot's top left corner at the origin.
    QPicture draw(QSize size, Extent values, Unit unit)
    {
        constexpr int room = 200;
        for (const QString &label : m_axis->categoriesLabels())
            m_axis->remove(label);
        // Qt Charts drops a label at the very end of an axis, so the axis is a little longer than the plot.
        const double perPixel = (values.high - values.low) / size.height();
        const int extra = QFontMetrics(QApplication::font()).height();
        m_axis->setRange(values.low - extra * perPixel, values.high + extra * perPixel);
        m_axis->setStartValue(m_axis->min() - perPixel);
        const int steps = size.height() > 5 * extra ? 2 : 1;
        for (int step = 0; step <= steps; ++step) {
            const double value = std::lerp(values.low, values.high, static_cast<double>(step) / steps);
            m_axis->append(valueText(value, unit).toHtmlEscaped(), value);
        }
        m_axis->setLabelsFont(scaledFont(0.78));
        m_axis->setLabelsColor(theme().quiet);
        m_axis->setGridLineColor(theme().grid);
        m_chart->setGeometry(QRectF(-room, -room, size.width() + 2 * room, size.height() + 2 * room));
        m_chart->setPlotArea(QRectF(room, room - extra, size.width(), size.height() + 2 * extra));
        QCoreApplication::sendPostedEvents(this); // new items are only ready once they are polished
        m_chart->layout()->invalidate();
        m_chart->layout()->activate();

        QPicture picture;
        QPainter painter(&picture);
        const QRectF shown(-room, -extra / 2.0, size.width() + room, size.height() + extra);
        render(&painter, shown, shown);
        return picture;
    }

private:
    QChart *m_chart = new QChart;
    QCategoryAxis *m_axis = new QCategoryAxis;
};

} // namespace

void paintValueAxis(QPainter &painter, const QRect &plot, Extent values, Unit unit)
{
    static auto *const studio = new AxisStudio;
    static QCache<QString, QPicture> drawn(256); // axes are round, so the same few come up as the view moves
    if (plot.isEmpty())
        return;
    const QString key = QString::asprintf("%d %d %g %g %d %d %g", plot.width(), plot.height(), values.low, values.high,
                                          static_cast<int>(unit), static_cast<int>(currentShade()),
                                          QApplication::font().pointSizeF());
    if (!drawn.contains(key))
        drawn.insert(key, new QPicture(studio->draw(plot.size(), values, unit)));
    painter.drawPicture(plot.topLeft(), *drawn[key]);
}

} // namespace fabricscope
