#include "items/rowmodel.h"

#include "core/text.h"

#include <numeric>

#include <QHash>
#include <QRegularExpression>

namespace fabricscope {

namespace {

/// The first number in the text, with its unit's prefix, so that "900 MB/s" comes before "1.25 GB/s". None is lowest.
double magnitudeOf(QString text)
{
    static const QRegularExpression number(R"(([-+]?\d+(?:\.\d+)?(?:e[-+]?\d+)?) ?(min\b|ms\b|[hd]\b|[kMGTP])?)");
    static const QHash<QString, double> factors{{"ms", 1e-3}, {"min", 60}, {"h", 3600}, {"d", 86400}, {"k", 1e3},
                                                {"M", 1e6},   {"G", 1e9},  {"T", 1e12}, {"P", 1e15}};
    const QRegularExpressionMatch found = number.match(text.remove(',').remove(QChar(0x202f)).replace(u'−', '-'));
    return found.hasMatch() ? found.capturedView(1).toDouble() * factors.value(found.captured(2), 1)
                            : std::numeric_limits<double>::lowest();
}

} // namespace

void RowModel::setRows(Rows rows)
{
    beginResetModel();
    m_rows = std::move(rows);
    m_lastRow.reset();
    applyOrder();
    endResetModel();
}

void RowModel::setTable(Table table)
{
    const auto shared = std::make_shared<const Table>(std::move(table));
    setRows({shared->columns, shared->rows.size(), [shared](std::size_t row) { return shared->rows[row]; }});
}

Text RowModel::textAt(const QModelIndex &index) const
{
    const std::size_t row = sourceRow(index);
    if (!m_lastRow || m_lastRow->first != row)
        m_lastRow.emplace(row, m_rows.make(row));
    return m_lastRow->second.at(static_cast<std::size_t>(index.column()));
}

int RowModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int RowModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.columns.size());
}

QVariant RowModel::alignmentOf(int column) const
{
    return (Qt::AlignVCenter
            | (m_rows.columns.at(static_cast<std::size_t>(column)).isNumber ? Qt::AlignRight : Qt::AlignLeft))
        .toInt();
}

QVariant RowModel::data(const QModelIndex &index, int role) const
{
    constexpr qsizetype longText = 30;
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return textAt(index).content;
    // A tool tip would take evidence that looks like markup for markup.
    if (role == Qt::ToolTipRole && textAt(index).content.size() > longText)
        return "<p>" + textAt(index).content.toHtmlEscaped() + "</p>";
    return role == Qt::TextAlignmentRole ? alignmentOf(index.column()) : QVariant();
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount({}))
        return {};
    if (role == Qt::DisplayRole)
        return m_rows.columns[static_cast<std::size_t>(section)].title;
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

void RowModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    beginResetModel();
    applyOrder();
    endResetModel();
}

void RowModel::applyOrder()
{
    m_order.resize(m_rows.count);
    std::iota(m_order.begin(), m_order.end(), 0);
    if (m_sortColumn < 0 || m_sortColumn >= columnCount({}))
        return;
    const auto column = static_cast<std::size_t>(m_sortColumn);
    std::vector<SortKey> keys;
    keys.reserve(m_rows.count);
    for (const std::size_t row : m_order) {
        SortKey &key = keys.emplace_back(m_rows.sortKey ? m_rows.sortKey(row, m_sortColumn)
                                                        : SortKey{0, m_rows.make(row).at(column).content});
        if (!m_rows.sortKey && m_rows.columns[column].isNumber)
            key.number = magnitudeOf(key.text);
    }
    std::ranges::stable_sort(m_order, [&](std::size_t left, std::size_t right) {
        const SortKey &a = keys[m_sortOrder == Qt::AscendingOrder ? left : right];
        const SortKey &b = keys[m_sortOrder == Qt::AscendingOrder ? right : left];
        return a.number != b.number ? a.number < b.number : a.text != b.text && naturalLess(a.text, b.text);
    });
}

} // namespace fabricscope
