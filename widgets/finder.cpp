#include "widgets/finder.h"

#include "widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace fabricscope {

Finder::Provider Finder::among(std::vector<Choice> choices)
{
    return [choices = std::move(choices)](const QString &text) {
        const QStringList words = text.split(' ', Qt::SkipEmptyParts);
        std::vector<Choice> found;
        std::ranges::copy_if(choices, std::back_inserter(found), [&words](const Choice &choice) {
            return std::ranges::all_of(words, [all = choice.title + ' ' + choice.detail](const QString &word) {
                return all.contains(word, Qt::CaseInsensitive);
            });
        });
        std::ranges::stable_partition(
            found, [&text](const Choice &choice) { return choice.title.startsWith(text, Qt::CaseInsensitive); });
        return found;
    };
}

Finder::Finder(QWidget *parent)
    : QFrame(parent)
    , m_field(new QLineEdit)
    , m_list(new QTreeWidget)
    , m_request(this)
{
    setObjectName("finder");
    m_field->addAction(icon("search", Tone::Quiet), QLineEdit::LeadingPosition);
    m_field->installEventFilter(this);
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_field);
    layout->addWidget(m_list, 1);
    hide();
    connect(m_field, &QLineEdit::textEdited, this, &Finder::refresh);
    connect(m_list, &QTreeWidget::itemClicked, this, &Finder::choose);
}

void Finder::ask(const QString &placeholder, Provider provider)
{
    if (!isVisible())
        m_focusBefore = QApplication::focusWidget();
    m_provider = std::move(provider);
    m_field->setPlaceholderText(placeholder);
    m_field->setAccessibleName(placeholder);
    m_field->clear();
    display(std::vector<Choice>());
    show();
    raise();
    activateWindow();
    m_field->setFocus();
    refresh();
}

void Finder::refresh()
{
    m_isStale = true;
    m_request.run([provider = m_provider, text = m_field->text().trimmed()] { return provider(text); },
                  [this](const Result<std::vector<Choice>> &choices) {
                      display(choices);
                      m_isStale = false;
                      if (std::exchange(m_choosesOnArrival, false))
                          choose();
                  });
}

void Finder::display(const Result<std::vector<Choice>> &choices)
{
    constexpr int mostShown = 12;
    constexpr std::size_t mostListed = 100;
    m_choices = choices.value_or(std::vector<Choice>());
    m_choices.resize(std::min(m_choices.size(), mostListed));
    m_list->clear();
    for (const Choice &choice : m_choices) {
        auto *item = new QTreeWidgetItem(m_list, {choice.title, choice.detail});
        item->setIcon(0, icon(choice.icon, Tone::Quiet));
        item->setForeground(1, theme().quiet);
    }
    if (m_choices.empty() && (!choices || !m_field->text().isEmpty()))
        (new QTreeWidgetItem(m_list, {choices ? Tr::tr("Nothing matches.") : choices.error().text()}))
            ->setDisabled(true);
    else
        m_list->setCurrentItem(m_list->topLevelItem(0));
    const int rows = std::min(m_list->topLevelItemCount(), mostShown);
    m_list->setVisible(rows > 0);
    const int width = std::min(100 * fontMetrics().averageCharWidth(), parentWidget()->width() - 40);
    setGeometry((parentWidget()->width() - width) / 2, fontMetrics().height() + 12, width,
                m_field->sizeHint().height() + 14 + (rows > 0 ? rows * m_list->sizeHintForRow(0) + 8 : 0));
}

void Finder::choose()
{
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    m_choosesOnArrival = m_isStale;
    if (m_isStale || row < 0 || row >= std::ssize(m_choices))
        return;
    const std::function<void()> act = m_choices[static_cast<std::size_t>(row)].act;
    dismiss();
    act();
}

void Finder::dismiss()
{
    m_request.cancel();
    m_choosesOnArrival = false;
    m_provider = {};
    m_choices.clear();
    const bool hadFocus = m_field->hasFocus();
    hide();
    if (m_focusBefore && hadFocus)
        m_focusBefore->setFocus();
}

bool Finder::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent *>(event)->reason() != Qt::PopupFocusReason
        && isVisible())
        dismiss();
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const int key = isKey ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Escape && event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::KeyPress)
        return QFrame::eventFilter(watched, event);
    if (key == Qt::Key_Escape)
        dismiss();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        choose();
    else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        QApplication::sendEvent(m_list, event);
    else
        return false;
    return true;
}

} // namespace fabricscope
