#pragma once

#include <QFrame>

#include <functional>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QSplitter;
class QStackedLayout;
class QToolButton;

namespace fabricscope {

/// A titled card. Without content it says what is missing, and offers the way to get it.
class Pane : public QFrame
{
public:
    Pane(const QString &title, QWidget *content);

    /// In the title row, from left to right.
    void addTool(QWidget *tool, int stretch = 0);
    /// An action of the pane, with a button among its tools.
    QAction *addCommand(const QString &text, const QString &tip, const std::function<void()> &run);
    void showContent();
    void showMessage(const QString &message, QAction *remedy = nullptr);
    /// Into a window of its own, or back into its splitter, as closing that window also does.
    void setDetached(bool isDetached);
    /// Empty while the content shows.
    QString message() const;

protected:
    void closeEvent(QCloseEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QHBoxLayout *m_header;
    QStackedLayout *m_stack;
    QLabel *m_message;
    QPushButton *m_button;
    QAction *m_remedy = nullptr;
    QToolButton *m_detach;
    QSplitter *m_home = nullptr;
    int m_homeIndex = 0;
    QList<int> m_homeSizes;
};

} // namespace fabricscope
