#include "widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QMenu>
#include <QScrollArea>
#include <QSettings>
#include <QSplitter>
#include <QToolButton>

namespace fabricscope {

QToolButton *toolButton(const QString &text, const QString &tip)
{
    auto *button = new QToolButton;
    button->setText(text);
    button->setToolTip(tip);
    return button;
}

QToolButton *toolButton(const QString &text, const QString &tip, const std::function<void()> &run)
{
    QToolButton *button = toolButton(text, tip);
    QObject::connect(button, &QToolButton::clicked, button, run);
    return button;
}

QToolButton *buttonFor(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    QObject::connect(action, &QAction::visibleChanged, button,
                     [button, action] { button->setVisible(action->isVisible()); });
    return button;
}

QToolButton *menuButton(const QString &text, const QString &tip)
{
    QToolButton *button = toolButton(text, tip);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    return button;
}

QWidget *switcher(const QStringList &titles, QButtonGroup *group)
{
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (int i = 0; i < titles.size(); ++i) {
        QToolButton *button = toolButton(titles[i]);
        button->setCheckable(true);
        button->setChecked(i == 0);
        group->addButton(button, i);
        layout->addWidget(button);
    }
    layout->addStretch();
    return row;
}

QComboBox *comboBox(const char *name, const QString &tip, const QStringList &entries)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setToolTip(tip);
    box->setAccessibleName(tip);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->addItems(entries);
    return box;
}

QWidget *splitter(const char *name, Qt::Orientation orientation, const std::vector<std::pair<QWidget *, int>> &parts)
{
    auto *whole = new QSplitter(orientation);
    whole->setHandleWidth(8);
    QList<int> sizes;
    for (const auto &[part, share] : parts) {
        whole->addWidget(part);
        sizes.append(10'000 * share); // more than there is, so that they are scaled down in proportion
    }
    whole->setSizes(sizes);
    const QString key = QString("splitters/") + name;
    whole->restoreState(QSettings().value(key).toByteArray());
    QObject::connect(whole, &QSplitter::splitterMoved, whole, [whole, key, count = whole->count()] {
        if (whole->count() == count)
            QSettings().setValue(key, whole->saveState());
    });
    return whole;
}

QWidget *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    content->setBackgroundRole(QPalette::Base);
    area->setWidget(content);
    return area;
}

} // namespace fabricscope
