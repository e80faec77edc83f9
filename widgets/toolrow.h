#pragma once

#include <QBoxLayout>

namespace fabricscope {

/// A row of controls that goes on in another line where they do not fit, as in a longer language or larger type.
class ToolRow : public QHBoxLayout
{
public:
    using QHBoxLayout::QHBoxLayout;

    QSize minimumSize() const override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    int minimumHeightForWidth(int width) const override { return heightForWidth(width); }
    void setGeometry(const QRect &rect) override;

private:
    using Line = QList<QLayoutItem *>;

    QList<Line> linesFor(int width) const;
    int lineHeight() const;
};

} // namespace fabricscope
