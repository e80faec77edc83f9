#pragma once

#include "views/common/screen.h"

class QLineEdit;

namespace fabricscope {

class Pane;
class RowView;

class JobListScreen : public Screen
{
public:
    explicit JobListScreen(Shell &shell);

    void present() override;

private:
    void open(const QModelIndex &index);

    QLineEdit *m_filter;
    RowView *m_table;
    Pane *m_pane;
    LatestRequest m_filtering;
    std::shared_ptr<const Cloud> m_cloud; // which owns the jobs
    std::vector<const Job *> m_jobs;
    QTimeZone m_zone;
    bool m_opensFirst = false;
};

} // namespace fabricscope
