#pragma once

#include <QAbstractScrollArea>

#include <optional>
#include <vector>

namespace fabricscope {

/// Named rows of cells, coloured by how far each is from its peers. Only the rows that show are drawn.
class HeatGrid : public QAbstractScrollArea
{
    Q_OBJECT

public:
    struct Cell
    {
        enum class Membership { Member, Perhaps, Outsider };

        QString key;
        QString text;
        QString tip;
        double distance = 0; // beyond ±1 it stands out
        Membership membership = Membership::Member;

        bool operator==(const Cell &) const = default;
    };

    struct Row
    {
        QString key;
        std::vector<Cell> cells;

        bool operator==(const Row &) const = default;
    };

    explicit HeatGrid(QWidget *parent = nullptr);

    void setRows(std::vector<Row> rows, const QString &columnPrefix);
    const std::vector<Row> &rows() const { return m_rows; }
    /// Scrolls to the selected cell or row.
    void setHighlight(const QString &selected, QSet<QString> lit);
    /// In the viewport. Column -1 is the row's name.
    QRect rectOf(int row, int column) const;

Q_SIGNALS:
    void picked(const QString &key);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    int headerHeight() const { return fontMetrics().height(); }
    int rowHeight() const;
    /// x is the column and y the row.
    std::optional<QPoint> positionAt(QPoint point) const;
    const Cell *cellAt(QPoint position) const;
    void pick(QPoint position);
    void paintCell(QPainter &painter, const Cell &cell, const QRect &rect) const;
    void updateScrollBar();

    std::vector<Row> m_rows;
    QString m_columnPrefix;
    int m_columnCount = 0;
    int m_nameWidth = 0;
    QString m_selected;
    std::optional<QPoint> m_current;
    QSet<QString> m_lit;
};

} // namespace fabricscope
