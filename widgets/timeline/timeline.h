#pragma once

#include "widgets/timeline/timeaxis.h"

#include <QAbstractScrollArea>

namespace fabricscope {

class Overview;
class Ruler;

/// Rows of lanes on one time axis, with one cursor. docs/window.md lists its gestures.
class Timeline : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit Timeline(QWidget *parent = nullptr);

    TimeAxis &axis() { return m_axis; }
    const TimeAxis &axis() const { return m_axis; }
    void showOverview();

    void setRows(std::vector<TimelineRow> rows);
    const std::vector<TimelineRow> &rows() const { return m_rows; }
    /// They take the place of those lanes' legends.
    void setSummaries(std::map<const Lane *, QString> summaries);
    /// In the viewport.
    QRect rectOf(std::size_t row) const;
    /// The row that keys and the context menu act on.
    std::optional<std::size_t> currentRow() const;
    void setCurrentRow(const QString &key);
    /// The series under the pointer, with its reading.
    QString hoverText() const { return m_hover ? m_hover->text : QString(); }

    // Each does nothing to a transient row, and otherwise ends in arranged().
    void moveRow(std::size_t from, std::size_t to);
    void resizeRow(std::size_t row, int height);
    void removeRow(std::size_t row);
    void toggleStyle(std::size_t row);

Q_SIGNALS:
    /// The user has changed the order, height or style of the rows, or removed one.
    void arranged();
    void picked(const QString &key);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    enum class Part { Nothing, Plot, Header, Legend, Close, Edge };

    struct Target
    {
        Part part = Part::Nothing;
        std::size_t row = 0;
        QString key; // of a legend entry
    };

    struct Hover
    {
        std::size_t row = 0;
        int column = 0;
        QPoint point;
        QString text;
        QString key;
        Curve curve; // of a row of the crowd, which has no line of its own
    };

    void layOut();
    void forgetPictures();
    int leastRowHeight() const { return 4 * fontMetrics().height(); }
    QRect closeButtonOf(std::size_t row) const;
    Target targetAt(QPoint point) const;
    std::optional<Hover> hoverAt(std::size_t row, QPoint point) const;
    void paintMarks(QPainter &painter, const RowPainter &rows) const;
    void paintHover(QPainter &painter, const RowPainter &rows) const;
    bool handleAxisKey(const QKeyEvent &event);
    bool handleRowKey(const QKeyEvent &event);
    void moveMoment(int direction, bool isSelecting);

    TimeAxis m_axis;
    Ruler *m_ruler;
    Overview *m_overview = nullptr;
    std::vector<TimelineRow> m_rows;
    std::vector<int> m_tops{0};     // and the bottom of the last
    std::vector<QImage> m_pictures; // so that moving the cursor draws no sample again
    std::vector<std::pair<QRect, QString>> m_legend;
    std::map<const Lane *, QString> m_summaries;
    QString m_currentKey;
    Target m_pointed;
    std::optional<Hover> m_hover;
    Target m_grabbed;
    QPoint m_grabbedAt;
    bool m_hasDragged = false;
};

} // namespace fabricscope
