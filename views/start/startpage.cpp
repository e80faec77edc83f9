#include "views/start/startpage.h"

#include "core/tr.h"
#include "widgets/notice.h"
#include "widgets/theme.h"

#include <QAction>
#include <QFileInfo>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace fabricscope {

namespace {

QLabel *pictureOf(const QIcon &icon, int size)
{
    auto *label = new QLabel;
    label->setPixmap(icon.pixmap(size));
    return label;
}

QPushButton *cardFor(QAction *action)
{
    auto *card = new QPushButton;
    card->setObjectName(action->objectName());
    card->setProperty("role", "card");
    card->setAccessibleName(action->iconText());
    card->setCursor(Qt::PointingHandCursor);
    card->setIcon(action->icon());
    card->setIconSize({26, 26});
    card->setMinimumHeight(6 * card->fontMetrics().height());
    QLabel *title = plainLabel(action->iconText());
    title->setFont(scaledFont(1.15, QFont::DemiBold));
    QLabel *description = plainLabel(action->statusTip(), Tone::Quiet);
    description->setWordWrap(true);
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(58, 14, 14, 8);
    layout->setSpacing(3);
    for (QLabel *label : {title, description}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        layout->addWidget(label);
    }
    layout->addStretch();
    QObject::connect(card, &QPushButton::clicked, action, &QAction::trigger);
    return card;
}

} // namespace

StartPage::StartPage(const QList<QAction *> &ways, QWidget *parent)
    : QWidget(parent)
    , m_noRecent(plainLabel(Tr::tr("Cases that you open will be listed here."), Tone::Quiet))
    , m_recent(new QListWidget)
{
    QLabel *name = plainLabel("Fabricscope");
    name->setFont(scaledFont(2.3, QFont::DemiBold));
    auto *heading = new QGridLayout;
    heading->setHorizontalSpacing(16);
    heading->setVerticalSpacing(0);
    heading->addWidget(pictureOf(icon("fabricscope"), 60), 0, 0, 2, 1);
    heading->addWidget(name, 0, 1);
    heading->addWidget(
        plainLabel(Tr::tr("From a slow job to its GPUs, its fabric path and their telemetry."), Tone::Quiet), 1, 1);
    heading->setColumnStretch(1, 1);

    auto *cards = new QGridLayout;
    cards->setSpacing(12);
    for (int i = 0; i < ways.size(); ++i)
        cards->addWidget(cardFor(ways[i]), i / 2, i % 2);

    QLabel *recentTitle = plainLabel(Tr::tr("Recent cases"));
    recentTitle->setFont(scaledFont(1.05, QFont::DemiBold));
    m_recent->setAccessibleName(recentTitle->text());
    m_recent->setCursor(Qt::PointingHandCursor);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_recent, signal, this,
                [this](const QListWidgetItem *item) { Q_EMIT caseChosen(item->data(Qt::UserRole).toString()); });

    auto *column = new QWidget;
    column->setMaximumWidth(112 * fontMetrics().averageCharWidth());
    auto *layout = new QVBoxLayout(column);
    layout->addStretch(2);
    layout->addLayout(heading);
    layout->addSpacing(22);
    layout->addLayout(cards);
    layout->addSpacing(22);
    layout->addWidget(recentTitle);
    layout->addWidget(m_noRecent);
    layout->addWidget(m_recent, 5);
    auto *centred = new QHBoxLayout(this);
    centred->addStretch();
    centred->addWidget(column, 1);
    centred->addStretch();
}

void StartPage::setRecentCases(const QStringList &paths)
{
    m_recent->clear();
    for (const QString &path : paths) {
        auto *item = new QListWidgetItem(icon("evidence", Tone::Quiet), QFileInfo(path).completeBaseName(), m_recent);
        item->setData(Qt::UserRole, path);
        item->setToolTip(asTip(path));
    }
    m_noRecent->setVisible(paths.isEmpty());
}

} // namespace fabricscope
