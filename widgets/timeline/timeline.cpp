#include "widgets/timeline/timeline.h"

#include "widgets/theme.h"
#include "widgets/timeline/overview.h"
#include "widgets/timeline/ruler.h"

#include <QPainter>
#include <QScrollBar>

// Layout and painting. timelineinput.cpp has the mouse and the keys.
namespace fabricscope {

Timeline::Timeline(QWidget *parent)
    : QAbstractScrollArea(parent)
    , m_ruler(new Ruler(m_axis, this))
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&m_axis, &TimeAxis::viewChanged, this, [this] {
        forgetPictures();
        layOut();
    });
    connect(&m_axis, &TimeAxis::marksChanged, viewport(), qOverload<>(&QWidget::update));
    connect(m_ruler, &Ruler::eventPicked, this, [this](const Event &event) {
        if (!event.key.isEmpty())
            Q_EMIT picked(event.key);
    });
}

void Timeline::showOverview()
{
    m_overview = new Overview(m_axis, this);
    layOut();
}

void Timeline::setRows(std::vector<TimelineRow> rows)
{
    std::vector<QImage> pictures(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const auto old = std::ranges::find(m_rows, rows[i].key, &TimelineRow::key);
        if (old != m_rows.end() && old->lanes == rows[i].lanes && old->style == rows[i].style)
            pictures[i] = m_pictures[static_cast<std::size_t>(old - m_rows.begin())];
    }
    // What is added comes first, and should be seen.
    if (!rows.empty() && std::ranges::find(m_rows, rows.front().key, &TimelineRow::key) == m_rows.end())
        verticalScrollBar()->setValue(0);
    if (!std::ranges::equal(rows, m_rows, {}, &TimelineRow::key, &TimelineRow::key))
        m_grabbed = m_pointed = {};
    m_rows = std::move(rows);
    m_pictures = std::move(pictures);
    m_hover.reset();
    if (m_overview)
        m_overview->setLane(m_rows.empty() ? nullptr : m_rows.front().lanes.front());
    layOut();
}

void Timeline::setSummaries(std::map<const Lane *, QString> summaries)
{
    m_summaries = std::move(summaries);
    viewport()->update();
}

void Timeline::forgetPictures()
{
    m_pictures.assign(m_rows.size(), {});
    m_hover.reset();
}

void Timeline::layOut()
{
    const QMargins margins(0, m_ruler->sizeHint().height(), 0, m_overview ? m_overview->height() : 0);
    if (viewportMargins() != margins)
        setViewportMargins(margins);
    m_ruler->setGeometry(0, 0, viewport()->width(), margins.top());
    if (m_overview)
        m_overview->setGeometry(0, height() - margins.bottom(), viewport()->width(), margins.bottom());

    int room = viewport()->height();
    for (const TimelineRow &row : m_rows)
        room -= row.height;
    const auto sharing = static_cast<int>(std::ranges::count(m_rows, 0, &TimelineRow::height));
    const int share
        = std::clamp(room / std::max(sharing, 1), m_rows.size() == 1 ? leastRowHeight() * 3 / 4 : leastRowHeight() + 8,
                     m_rows.size() == 1 ? 4000 : 4 * leastRowHeight());
    m_tops = {0};
    for (const TimelineRow &row : m_rows)
        m_tops.push_back(m_tops.back() + (row.height > 0 ? std::max(row.height, leastRowHeight()) : share));
    verticalScrollBar()->setRange(0, std::max(0, m_tops.back() - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(fontMetrics().height());
    viewport()->update();
}

QRect Timeline::rectOf(std::size_t row) const
{
    return {0, m_tops[row] - verticalScrollBar()->value(), viewport()->width(), m_tops[row + 1] - m_tops[row]};
}

QRect Timeline::closeButtonOf(std::size_t row) const
{
    const int size = fontMetrics().height();
    return {viewport()->width() - size - 8, rectOf(row).top() + 2, size, size};
}

std::optional<std::size_t> Timeline::currentRow() const
{
    const auto row = std::ranges::find(m_rows, m_currentKey, &TimelineRow::key);
    return m_rows.empty() ? std::nullopt
                          : std::optional(row == m_rows.end() ? 0 : static_cast<std::size_t>(row - m_rows.begin()));
}

void Timeline::setCurrentRow(const QString &key)
{
    m_currentKey = key;
    if (const auto row = currentRow())
        verticalScrollBar()->setValue(
            std::min(m_tops[*row], std::max(verticalScrollBar()->value(), m_tops[*row + 1] - viewport()->height())));
    viewport()->update();
}

void Timeline::resizeEvent(QResizeEvent *)
{
    layOut();
}

void Timeline::changeEvent(QEvent *event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        forgetPictures();
}

void Timeline::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    const RowPainter rows = m_axis.painterFor(viewport()->width());
    painter.fillRect(viewport()->rect().adjusted(0, m_tops.back() - verticalScrollBar()->value(), 0, 0),
                     theme().surface);
    m_legend.clear();
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const QRect rect = rectOf(i);
        if (!rect.intersects(viewport()->rect()) || m_rows[i].lanes.size() != m_axis.columns().size())
            continue;
        QImage &picture = m_pictures[i];
        if (const QSize size = rect.size() * devicePixelRatioF(); picture.size() != size) {
            picture = QImage(size, QImage::Format_RGB32);
            picture.setDevicePixelRatio(devicePixelRatioF());
            QPainter body(&picture);
            rows.paintBody(body, m_rows[i], {{}, rect.size()});
        }
        painter.drawImage(rect.topLeft(), picture);
        std::ranges::copy(rows.paintHeader(painter, m_rows[i], rect,
                                           m_axis.cursor() ? m_axis.cursor() : m_axis.moment(), m_summaries),
                          std::back_inserter(m_legend));
        if (m_pointed.part != Part::Nothing && m_pointed.row == i && !m_rows[i].isTransient)
            icon("close", m_pointed.part == Part::Close ? Tone::Plain : Tone::Quiet).paint(&painter, closeButtonOf(i));
        if (hasFocus() && currentRow() == i) {
            painter.setPen(blend(theme().surface, theme().accent, 0.6));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(rect.adjusted(0, 0, -1, -1));
        }
    }
    paintMarks(painter, rows);
    paintHover(painter, rows);
}

void Timeline::paintMarks(QPainter &painter, const RowPainter &rows) const
{
    for (int column = 0; column < std::ssize(m_axis.columns()); ++column) {
        PlotArea area = rows.areaOf(column, 0, std::min(viewport()->height(), m_tops.back()));
        area.view = m_axis.view();
        if (const auto selection = m_axis.selection(); selection && selection->overlaps(area.view)) {
            QColor shade = theme().accent;
            shade.setAlphaF(0.14F);
            const double left = area.xOf(std::max(selection->from, area.view.from));
            painter.fillRect(
                QRectF(left, 0, area.xOf(std::min(selection->to, area.view.to)) - left, area.rect.height()), shade);
        }
        for (const auto &[time, colour] :
             {std::pair(m_axis.baseline(), theme().series[3]), std::pair(m_axis.moment(), theme().accent),
              std::pair(m_axis.cursor(), theme().text)}) {
            // The lines leave the legends free to read.
            for (std::size_t row = 0; time && area.view.contains(*time) && row < m_rows.size(); ++row) {
                const QRect rect = rectOf(row).adjusted(0, rows.headerHeight() - 5, 0, 0);
                painter.fillRect(QRect(static_cast<int>(area.xOf(*time)), rect.top(), 1, rect.height()), colour);
            }
        }
    }
}

void Timeline::paintHover(QPainter &painter, const RowPainter &rows) const
{
    if (!m_hover)
        return;
    const TimelineRow &row = m_rows[m_hover->row];
    if (!m_hover->curve.samples().empty() && row.style == LaneStyle::Band) {
        QImage layer(rectOf(m_hover->row).size() * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
        layer.setDevicePixelRatio(devicePixelRatioF());
        layer.fill(Qt::transparent);
        QPainter over(&layer);
        paintCurve(over, rows.areaOf(m_hover->column, row, {{}, rectOf(m_hover->row).size()}), m_hover->curve,
                   theme().text, 1.3);
        painter.drawImage(rectOf(m_hover->row).topLeft(), layer);
    }
    painter.setFont(scaledFont(0.92));
    QRect tag = painter.fontMetrics().boundingRect(m_hover->text).adjusted(-7, -3, 7, 3);
    tag.moveBottomLeft(m_hover->point + QPoint(12, -4));
    if (tag.right() > viewport()->width())
        tag.moveRight(m_hover->point.x() - 12);
    tag.moveTop(std::max(tag.top(), 0));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().text);
    painter.drawRoundedRect(tag, 4, 4);
    painter.setPen(theme().surface);
    painter.drawText(tag, Qt::AlignCenter, m_hover->text);
}

} // namespace fabricscope
