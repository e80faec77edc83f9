#pragma once

#include "reports/document.h"

#include <QAbstractTableModel>

#include <functional>

namespace fabricscope {

/// A report's table as an item model. A row's text is made only when it is shown.
class RowModel : public QAbstractTableModel
{
public:
    struct SortKey
    {
        double number = 0;
        QString text;
    };

    struct Rows
    {
        std::vector<Table::Column> columns;
        std::size_t count = 0;
        std::function<std::vector<Text>(std::size_t row)> make;
        std::function<SortKey(std::size_t row, int column)> sortKey; // without it, rows sort by their text
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setRows(Rows rows);
    void setTable(Table table);

    /// The row as it was given, however the model is sorted.
    std::size_t sourceRow(const QModelIndex &index) const { return m_order[static_cast<std::size_t>(index.row())]; }
    Text textAt(const QModelIndex &index) const;

    int rowCount(const QModelIndex &parent) const override;
    int columnCount(const QModelIndex &parent) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    QVariant alignmentOf(int column) const;
    void applyOrder();

    Rows m_rows;
    std::vector<std::size_t> m_order;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    mutable std::optional<std::pair<std::size_t, std::vector<Text>>> m_lastRow; // views ask for a row cell by cell
};

} // namespace fabricscope
