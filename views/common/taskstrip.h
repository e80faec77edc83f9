#pragma once

#include "views/common/shell.h"

#include <QFrame>
#include <QTimer>

class QProgressBar;
class QToolButton;

namespace fabricscope {

class Notice;

/// Shows how far the workspace's task is, lets it be cancelled, and afterwards says what went wrong, until
/// the user dismisses that.
class TaskStrip : public QFrame
{
public:
    explicit TaskStrip(Shell &shell, QWidget *parent = nullptr);

    void showRemarks(const std::vector<Paragraph> &remarks);

private:
    void showProgress(bool isShown);

    Notice *m_text;
    QProgressBar *m_bar;
    QToolButton *m_cancel;
    QToolButton *m_details;
    QToolButton *m_dismiss;
    QTimer m_delay;

    std::vector<Paragraph> m_remarks;
};

} // namespace fabricscope
