#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace fabricscope {

/// What shows while no case is open: the ways to get one.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    /// Each action becomes a card, with its status tip as the description.
    explicit StartPage(const QList<QAction *> &ways, QWidget *parent = nullptr);

    void setRecentCases(const QStringList &paths);

Q_SIGNALS:
    void caseChosen(const QString &path);

private:
    QLabel *m_noRecent;
    QListWidget *m_recent;
};

} // namespace fabricscope
