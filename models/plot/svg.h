#pragma once

#include <QRectF>
#include <QString>

// What the still charts are made of.
namespace fabricscope::svg {

QString number(double value);
QString text(QPointF baseline, const char *anchor, const QString &colour, const QString &content);
QString rectangle(const QRectF &area, const QString &colour);
QString line(QPointF from, QPointF to, const QString &colour, bool isDashed = false);
QString picture(QSizeF size, const QString &fontFamily, double fontSize, const QString &title, const QString &body);

/// A round value, not below `highest`, that four grid lines divide evenly.
double ceilingAbove(double highest);

} // namespace fabricscope::svg
