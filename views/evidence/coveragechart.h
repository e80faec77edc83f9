#pragma once

#include "core/timestamp.h"

#include <QWidget>

namespace fabricscope {

/// When each source has something to say, on one time axis.
class CoverageChart : public QWidget
{
public:
    struct Source
    {
        QString name;
        std::vector<TimeRange> covered; // none if it is undated
    };

    /// The axis is `window`, with a margin. What reaches past it ends in an arrow.
    void setSources(std::vector<Source> sources, TimeRange window, const QTimeZone &zone);
    const std::vector<Source> &sources() const { return m_sources; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 5; }

    std::vector<Source> m_sources;
    TimeRange m_view;
    QTimeZone m_zone;
};

} // namespace fabricscope
