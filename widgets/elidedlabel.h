#pragma once

#include <QLabel>

namespace fabricscope {

/// One line of plain text that gives way to its neighbours. What does not fit is in its tool tip.
class ElidedLabel : public QLabel
{
public:
    explicit ElidedLabel(Qt::TextElideMode mode = Qt::ElideRight);

    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    bool fits() const;

    Qt::TextElideMode m_mode;
};

} // namespace fabricscope
