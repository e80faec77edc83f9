#pragma once

#include "widgets/diff/difflines.h"

#include <QAbstractScrollArea>

namespace fabricscope {

/// Two texts side by side or as one, with a map of their changes at the edge. Only the lines that show are drawn.
class DiffView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit DiffView(QWidget *parent = nullptr);

    void setLines(DiffLines lines, const QString &beforeTitle, const QString &afterTitle);
    const DiffLines &lines() const { return m_lines; }
    std::size_t currentRow() const { return m_current; }

    void arrange(bool isUnified, bool isFolded);
    void goToRow(std::size_t row);
    /// To the next change or, with -1, the one before.
    void step(int direction);
    /// Marks it everywhere, and goes to it from the current row or the next. False if it is nowhere.
    bool search(const QString &text, bool isNext);

Q_SIGNALS:
    void moved();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int lineHeight() const;
    int headHeight() const { return lineHeight() + 6; }
    int textWidth() const;
    void updateScrollBars();
    void paintLine(QPainter &painter, const DiffLines::Line &line, const QRect &rect) const;
    void paintSide(QPainter &painter, const DiffRow &row, bool isAfter, const QRect &rect) const;
    void paintMap(QPainter &painter) const;

    DiffLines m_lines;
    QString m_beforeTitle;
    QString m_afterTitle;
    QString m_searched;
    QFont m_font;
    qsizetype m_longest = 0;
    std::size_t m_current = 0;
    bool m_isUnified = false;
    bool m_isFolded = true;
};

} // namespace fabricscope
