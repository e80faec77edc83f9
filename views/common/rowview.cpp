#include "views/common/rowview.h"

#include "reports/csv.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>

namespace fabricscope {

RowView::RowView(QWidget *parent)
    : QTableView(parent)
{
    setModel(&m_rows);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(40);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    connect(&m_rows, &QAbstractItemModel::modelReset, this, &RowView::fitColumns);
}

void RowView::fitColumns()
{
    const int widest = 52 * fontMetrics().averageCharWidth();
    for (int column = 0; isVisible() && column + 1 < m_rows.columnCount({}); ++column)
        setColumnWidth(
            column,
            std::min(std::max(sizeHintForColumn(column) + 8, horizontalHeader()->sectionSizeHint(column)), widest));
    // The last stretches, but not to less than its title.
    if (const int last = m_rows.columnCount({}) - 1; isVisible() && last >= 0)
        setColumnWidth(last, horizontalHeader()->sectionSizeHint(last));
}

void RowView::showEvent(QShowEvent *event)
{
    QTableView::showEvent(event);
    fitColumns();
}

void RowView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    if (!current.isValid())
        return;
    Text name = m_rows.textAt(current);
    for (int column = 0; name.refers == Text::Refers::Nothing && column < m_rows.columnCount({}); ++column)
        name = m_rows.textAt(current.siblingAtColumn(column));
    Q_EMIT picked(name);
}

void RowView::keyPressEvent(QKeyEvent *event)
{
    if (!event->matches(QKeySequence::Copy)) {
        QTableView::keyPressEvent(event);
        return;
    }
    QString text;
    QModelIndexList selected = selectionModel()->selectedRows();
    std::sort(selected.begin(), selected.end());
    for (const QModelIndex &row : std::as_const(selected)) {
        for (int column = 0; column < m_rows.columnCount({}); ++column) {
            text += (column > 0 ? "\t" : "") + spreadsheetText(m_rows.textAt(row.siblingAtColumn(column)).content);
        }
        text += '\n';
    }
    QApplication::clipboard()->setText(text);
}

} // namespace fabricscope
