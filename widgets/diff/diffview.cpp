#include "widgets/diff/diffview.h"

#include "core/tr.h"
#include "core/units.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace fabricscope {

namespace {

constexpr int mapWidth = 8;
constexpr int gutter = 22;
constexpr qsizetype mostDrawn = 2000; // characters of a line

QColor tinted(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

QColor colourOf(DiffRow::Kind kind, bool isAfter)
{
    return kind == DiffRow::Kind::Muted ? theme().quiet
        : kind == DiffRow::Kind::Moved  ? theme().warning
        : isAfter                       ? theme().accent
                                        : theme().alarm;
}

} // namespace

DiffView::DiffView(QWidget *parent)
    : QAbstractScrollArea(parent)
    , m_font(QFontDatabase::systemFont(QFontDatabase::FixedFont))
{
    m_font.setPointSizeF(0.95 * font().pointSizeF());
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
}

int DiffView::lineHeight() const
{
    return QFontMetrics(m_font).height() + 3;
}

int DiffView::textWidth() const
{
    return (viewport()->width() - mapWidth) / (m_isUnified ? 1 : 2);
}

void DiffView::setLines(DiffLines lines, const QString &beforeTitle, const QString &afterTitle)
{
    m_lines = std::move(lines);
    std::tie(m_beforeTitle, m_afterTitle, m_longest) = std::tuple(beforeTitle, afterTitle, 0);
    for (const DiffRow &row : m_lines.rows())
        m_longest = std::max(m_longest,
                             2 * row.depth
                                 + std::max(row.before ? row.before->size() : 0, row.after ? row.after->size() : 0));
    m_current = m_lines.changes().empty() ? 0 : m_lines.changes().front();
    verticalScrollBar()->setValue(0);
    arrange(m_isUnified, m_isFolded);
}

void DiffView::arrange(bool isUnified, bool isFolded)
{
    std::tie(m_isUnified, m_isFolded) = std::pair(isUnified, isFolded);
    m_lines.arrange(isUnified, isFolded && !m_lines.changes().empty());
    updateScrollBars();
    goToRow(m_current);
}

void DiffView::updateScrollBars()
{
    const int page = std::max(1, (viewport()->height() - headHeight()) / lineHeight());
    verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(m_lines.lines().size()) - page));
    verticalScrollBar()->setPageStep(page);
    const int character = QFontMetrics(m_font).horizontalAdvance('0');
    horizontalScrollBar()->setRange(
        0, std::max(0, static_cast<int>(std::min(m_longest, mostDrawn)) * character + gutter + 8 - textWidth()));
    horizontalScrollBar()->setPageStep(textWidth());
    horizontalScrollBar()->setSingleStep(4 * character);
    viewport()->update();
}

void DiffView::goToRow(std::size_t row)
{
    if (row < m_lines.rows().size()) {
        if (m_lines.lines()[m_lines.lineOf(row)].part == DiffLines::Line::Part::Fold) {
            m_lines.unfold(row, 1);
            updateScrollBars();
        }
        m_current = row;
        QScrollBar &bar = *verticalScrollBar();
        if (const auto line = static_cast<int>(m_lines.lineOf(row));
            line < bar.value() || line >= bar.value() + bar.pageStep())
            bar.setValue(line - bar.pageStep() / 3);
    }
    viewport()->update();
    Q_EMIT moved();
}

void DiffView::step(int direction)
{
    const std::vector<std::size_t> &changes = m_lines.changes();
    const auto next
        = direction > 0 ? std::ranges::upper_bound(changes, m_current) : std::ranges::lower_bound(changes, m_current);
    if (!changes.empty())
        goToRow(direction > 0 ? (next == changes.end() ? changes.front() : *next)
                              : (next == changes.begin() ? changes.back() : *(next - 1)));
}

bool DiffView::search(const QString &text, bool isNext)
{
    m_searched = text;
    const std::optional<std::size_t> row = m_lines.find(text, m_current + (isNext ? 1 : 0));
    goToRow(row.value_or(m_current));
    return row.has_value();
}

void DiffView::paintSide(QPainter &painter, const DiffRow &row, bool isAfter, const QRect &rect) const
{
    const std::optional<QString> &own = isAfter ? row.after : row.before;
    const std::optional<QString> &other = isAfter ? row.before : row.after;
    if (!own) {
        painter.fillRect(rect, QBrush(theme().grid, Qt::BDiagPattern));
        return;
    }
    const QColor colour = colourOf(row.kind, isAfter);
    if (row.kind != DiffRow::Kind::Same) {
        painter.fillRect(rect, tinted(colour, 26));
        painter.setPen(colour);
        painter.drawText(rect.adjusted(8, 0, 0, 0), Qt::AlignVCenter,
                         row.kind == DiffRow::Kind::Muted       ? "≈"
                             : row.kind == DiffRow::Kind::Moved ? "↕"
                             : isAfter                          ? "+"
                                                                : "−");
    }
    const QString text = own->left(mostDrawn).replace('\n', u'⏎').replace('\t', ' ');
    const QFontMetrics metrics(m_font);
    const int left
        = rect.left() + gutter + 2 * row.depth * metrics.horizontalAdvance('0') - horizontalScrollBar()->value();
    const auto mark = [&](qsizetype start, qsizetype length, const QColor &ink) {
        painter.fillRect(left + metrics.horizontalAdvance(text.left(start)), rect.top() + 1,
                         metrics.horizontalAdvance(text.mid(start, length)), rect.height() - 2, ink);
    };
    painter.setClipRect(rect.adjusted(gutter - 2, 0, -4, 0));
    if (other && own != other) {
        const auto [start, length] = differingPart(*own, *other);
        mark(start, length, tinted(colour, 75));
    }
    for (qsizetype at = 0; !m_searched.isEmpty() && (at = text.indexOf(m_searched, at, Qt::CaseInsensitive)) >= 0;
         at += m_searched.size())
        mark(at, m_searched.size(), tinted(theme().warning, 110));
    painter.setPen(row.kind == DiffRow::Kind::Muted ? theme().quiet : theme().text);
    painter.drawText(QPoint(left, rect.top() + 1 + metrics.ascent()), text);
    painter.setClipping(false);
}

void DiffView::paintLine(QPainter &painter, const DiffLines::Line &line, const QRect &rect) const
{
    using enum DiffLines::Line::Part;
    const DiffRow &row = m_lines.rows()[line.row];
    painter.setFont(line.part == Fold ? scaledFont(0.86) : m_font);
    if (line.part == Fold) {
        painter.fillRect(rect, theme().window);
        painter.setPen(theme().quiet);
        painter.drawText(rect.adjusted(gutter, 0, 0, 0), Qt::AlignVCenter,
                         Tr::tr("⋯  %1 more lines").arg(countText(static_cast<std::int64_t>(line.folded))));
        return;
    }
    paintSide(painter, row, line.part == After, line.part == Both ? rect.adjusted(0, 0, -textWidth(), 0) : rect);
    if (line.part == Both)
        paintSide(painter, row, true, rect.adjusted(textWidth(), 0, 0, 0));
    if (line.row == m_current)
        painter.fillRect(rect.left(), rect.top(), 3, rect.height(), theme().text);
}

void DiffView::paintMap(QPainter &painter) const
{
    const auto count = static_cast<double>(m_lines.lines().size());
    const int height = viewport()->height() - headHeight();
    int last = -1;
    for (const std::size_t row :
         verticalScrollBar()->maximum() > 0 ? std::span(m_lines.changes()) : std::span<const std::size_t>()) {
        if (const auto y = static_cast<int>(static_cast<double>(m_lines.lineOf(row)) / count * height);
            std::exchange(last, y) != y)
            painter.fillRect(viewport()->width() - mapWidth + 2, headHeight() + y, mapWidth - 3, 2,
                             colourOf(m_lines.rows()[row].kind, m_lines.rows()[row].after.has_value()));
    }
}

void DiffView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().surface);
    const int width = m_isUnified ? textWidth() : 2 * textWidth();
    int top = headHeight();
    for (auto line = static_cast<std::size_t>(verticalScrollBar()->value());
         line < m_lines.lines().size() && top < viewport()->height(); ++line, top += lineHeight())
        paintLine(painter, m_lines.lines()[line], {0, top, width, lineHeight()});
    painter.setFont(font());
    painter.setPen(theme().quiet);
    const QStringList titles = m_isUnified ? QStringList{"− " + m_beforeTitle + "     + " + m_afterTitle}
                                           : QStringList{m_beforeTitle, m_afterTitle};
    for (int side = 0; side < titles.size(); ++side)
        painter.drawText(QRect(side * textWidth() + 9, 0, textWidth() - 14, headHeight()), Qt::AlignVCenter,
                         fontMetrics().elidedText(titles[side], Qt::ElideLeft, textWidth() - 14));
    painter.setPen(theme().border);
    painter.drawLine(0, headHeight() - 1, viewport()->width(), headHeight() - 1);
    if (!m_isUnified)
        painter.drawLine(textWidth(), 0, textWidth(), viewport()->height());
    paintMap(painter);
}

void DiffView::resizeEvent(QResizeEvent *)
{
    updateScrollBars();
}

void DiffView::mousePressEvent(QMouseEvent *event)
{
    const int y = event->pos().y() - headHeight();
    const auto index
        = static_cast<std::size_t>(verticalScrollBar()->value()) + static_cast<std::size_t>(y / lineHeight());
    if (y < 0 || index >= m_lines.lines().size())
        return;
    const DiffLines::Line line = m_lines.lines()[index];
    if (line.folded > 0) {
        m_lines.unfold(line.row, line.folded);
        updateScrollBars();
    }
    goToRow(line.row);
}

void DiffView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy) && m_current < m_lines.rows().size())
        QApplication::clipboard()->setText(
            m_lines.rows()[m_current].after.value_or(m_lines.rows()[m_current].before.value_or("")));
    else if (event->key() == Qt::Key_N || event->key() == Qt::Key_P)
        step(event->key() == Qt::Key_N ? 1 : -1);
    else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        verticalScrollBar()->setValue(event->key() == Qt::Key_Home ? 0 : verticalScrollBar()->maximum());
    else
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace fabricscope
