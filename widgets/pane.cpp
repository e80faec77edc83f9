#include "widgets/pane.h"

#include "widgets/controls.h"
#include "widgets/notice.h"
#include "widgets/taborder.h"
#include "widgets/theme.h"
#include "widgets/toolrow.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QPainter>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>
#include <QToolButton>

namespace fabricscope {

Pane::Pane(const QString &title, QWidget *content)
    : m_header(new ToolRow)
    , m_stack(new QStackedLayout)
    , m_message(plainLabel({}, Tone::Quiet))
    , m_button(new QPushButton)
    , m_detach(toolButton({}, Tr::tr("Move this pane to a window of its own, or back")))
{
    setObjectName("pane");
    m_header->setContentsMargins(9, 4, 5, 3);
    m_header->setSpacing(6);
    m_header->addStrut(24);
    if (!title.isEmpty()) {
        QLabel *heading = plainLabel(title);
        heading->setFont(scaledFont(1, QFont::DemiBold));
        m_header->addWidget(heading);
        m_header->addStretch();
        for (QWidget *part : content->findChildren<QWidget *>() + QWidgetList{content}) {
            if (part->focusPolicy() != Qt::NoFocus && !part->focusProxy())
                part->setAccessibleName(title);
        }
    }

    setWindowTitle(title);
    m_detach->setObjectName("detach");
    m_detach->setAccessibleName(m_detach->toolTip());
    m_detach->setIcon(icon("detach", Tone::Quiet));
    m_header->addWidget(m_detach);
    connect(m_detach, &QToolButton::clicked, this, [this] { setDetached(!isWindow()); });

    auto *empty = new QWidget;
    auto *centre = new QVBoxLayout(empty);
    m_message->setWordWrap(true);
    m_message->setAlignment(Qt::AlignCenter);
    centre->addStretch();
    centre->addWidget(m_message);
    centre->addWidget(m_button, 0, Qt::AlignCenter);
    centre->addStretch();
    connect(m_button, &QPushButton::clicked, this, [this] { m_remedy->trigger(); });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 1, 1, 3);
    layout->setSpacing(0);
    layout->addLayout(m_header);
    layout->addLayout(m_stack, 1);
    m_stack->addWidget(content);
    m_stack->addWidget(empty);
    connect(qApp, &QApplication::focusChanged, content, [content](const QWidget *before, const QWidget *now) {
        if (content->window()->testAttribute(Qt::WA_KeyboardFocusChange)
            && content->isAncestorOf(before) != content->isAncestorOf(now))
            content->parentWidget()->update();
    });
}

void Pane::addTool(QWidget *tool, int stretch)
{
    m_header->insertWidget(m_header->count() - 1, tool, stretch);
}

QAction *Pane::addCommand(const QString &text, const QString &tip, const std::function<void()> &run)
{
    QAction *action = addAction(text, this, run);
    action->setToolTip(tip);
    addTool(buttonFor(action));
    return action;
}

void Pane::setDetached(bool isDetached)
{
    if (isDetached && !isWindow()) {
        m_home = qobject_cast<QSplitter *>(parentWidget());
        m_homeIndex = m_home->indexOf(this);
        m_homeSizes = m_home->sizes();
        // It stays a descendant of its screen, and so goes when that does.
        QWidget *owner = m_home;
        while (qobject_cast<QSplitter *>(owner))
            owner = owner->parentWidget();
        const QSize size = this->size().expandedTo({900, 560});
        setParent(owner, Qt::Window);
        resize(size);
        m_home->setVisible(m_home->count() > 0);
        show();
    } else if (!isDetached && isWindow()) {
        setWindowFlags(Qt::Widget);
        m_home->insertWidget(m_homeIndex, this);
        m_home->show();
        show();
        m_home->setSizes(m_homeSizes);
    }
}

void Pane::closeEvent(QCloseEvent *event)
{
    event->ignore();
    QMetaObject::invokeMethod(this, [this] { setDetached(false); }, Qt::QueuedConnection);
}

void Pane::showEvent(QShowEvent *)
{
    m_detach->setVisible(isWindow() || qobject_cast<QSplitter *>(parentWidget()));
    orderTabsByLayout(*this);
}

void Pane::paintEvent(QPaintEvent *event)
{
    QFrame::paintEvent(event);
    // Tables and drawings have no focus frame of their own, which one who moves by Tab needs.
    if (!window()->testAttribute(Qt::WA_KeyboardFocusChange)
        || !m_stack->widget(0)->isAncestorOf(QApplication::focusWidget()))
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().accent);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

void Pane::showContent()
{
    m_message->clear();
    m_stack->setCurrentIndex(0);
}

void Pane::showMessage(const QString &message, QAction *remedy)
{
    m_message->setText(message);
    m_remedy = remedy;
    m_button->setVisible(remedy != nullptr);
    m_button->setText(remedy ? remedy->text() : QString());
    m_stack->setCurrentIndex(1);
}

QString Pane::message() const
{
    return m_message->text();
}

} // namespace fabricscope
