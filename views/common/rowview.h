#pragma once

#include "items/rowmodel.h"

#include <QTableView>

namespace fabricscope {

/// A sortable table of a RowModel. Ctrl+C copies the selected rows.
class RowView : public QTableView
{
    Q_OBJECT

public:
    explicit RowView(QWidget *parent = nullptr);

    RowModel &rows() { return m_rows; }

Q_SIGNALS:
    /// The current cell's name or, if it holds none, the row's first.
    void picked(const fabricscope::Text &name);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void showEvent(QShowEvent *event) override;

private:
    void fitColumns();

    RowModel m_rows;
};

} // namespace fabricscope
