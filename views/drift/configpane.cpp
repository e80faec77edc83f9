#include "views/drift/configpane.h"

#include "config/outline.h"
#include "core/units.h"
#include "reports/diffreport.h"
#include "views/drift/plandialog.h"
#include "widgets/controls.h"
#include "widgets/notice.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace fabricscope {

ConfigPane::ConfigPane()
    : ConfigPane(new DiffView)
{
}

ConfigPane::ConfigPane(DiffView *view)
    : Pane({}, view)
    , m_view(view)
    , m_files(comboBox("configFile", Tr::tr("Which of the device's files"), {}))
    , m_position(plainLabel({}, Tone::Quiet))
    , m_loading(this)
    , m_planning(this)
{
    setWindowTitle(Tr::tr("Configs"));
    m_view->setAccessibleName(windowTitle());
    m_position->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addTool(m_files);
    addTool(m_position, 1);
    addTools();
    connect(this, &ConfigPane::loaded, this, [this] {
        for (QAction *action : actions())
            action->setEnabled(comparison() != nullptr);
    });
    connect(m_files, &QComboBox::activated, this, [this] { display({}); });
    connect(m_view, &DiffView::moved, this, [this] {
        const std::vector<std::size_t> &changes = m_view->lines().changes();
        const auto number
            = std::max<std::ptrdiff_t>(1, std::ranges::upper_bound(changes, m_view->currentRow()) - changes.begin());
        QStringList parts{
            changes.empty() ? Tr::tr("No changes")
                            : Tr::tr("Changed block %1 of %2").arg(countText(number), countText(std::ssize(changes)))};
        if (const config::Comparison *shown = comparison(); shown && shown->changes.ofIdentity > 0)
            parts.append(Tr::tr("%1 of identity").arg(shown->changes.ofIdentity));
        if (const config::Comparison *shown = comparison(); shown && shown->changes.ignored > 0)
            parts.append(Tr::tr("%1 ignored").arg(shown->changes.ignored));
        m_position->setText(parts.join(" · "));
    });
}

void ConfigPane::addTools()
{
    addCommand(Tr::tr("Previous"), Tr::tr("Go to the previous change"), [this] {
        m_view->step(-1);
    })->setShortcut(Qt::SHIFT | Qt::Key_F7);
    addCommand(Tr::tr("Next"), Tr::tr("Go to the next change"), [this] { m_view->step(1); })->setShortcut(Qt::Key_F7);
    QAction *unified = addCommand(Tr::tr("Unified"), Tr::tr("Show both configs in one column"), [] { });
    QAction *whole = addCommand(Tr::tr("All lines"), Tr::tr("Show the lines that are the same too"), [] { });
    for (QAction *action : {unified, whole}) {
        action->setCheckable(true);
        connect(action, &QAction::toggled, this,
                [this, unified, whole] { m_view->arrange(unified->isChecked(), !whole->isChecked()); });
    }
    addCommand(Tr::tr("Restore…"), Tr::tr("Write the commands that restore the left-hand version"),
               [this] { showPlans(); });

    auto *search = new QLineEdit;
    search->setObjectName("findInConfig");
    search->setPlaceholderText(Tr::tr("Find   Ctrl+F"));
    search->setAccessibleName(Tr::tr("Find in the configs"));
    search->setFixedWidth(18 * fontMetrics().averageCharWidth());
    addTool(search);
    const auto find = [this, search](bool isNext) {
        if (!m_view->search(search->text(), isNext) && !search->text().isEmpty())
            m_position->setText(Tr::tr("Not found"));
    };
    connect(search, &QLineEdit::textEdited, this, [find] { find(false); });
    connect(search, &QLineEdit::returnPressed, this, [find] { find(true); });
    addAction(Tr::tr("Find in the configs"), QKeySequence::Find, search, qOverload<>(&QWidget::setFocus));
}

const config::Comparison *ConfigPane::comparison() const
{
    return m_comparisons.empty() ? nullptr : &m_comparisons[static_cast<std::size_t>(m_files->currentIndex())];
}

void ConfigPane::clear(const QString &message)
{
    m_loading.cancel();
    m_comparisons.clear();
    m_files->hide();
    m_view->setLines({}, {}, {});
    m_position->clear();
    showMessage(message);
    Q_EMIT loaded();
}

void ConfigPane::load(std::function<Comparisons()> compare, const std::optional<config::Change> &sought)
{
    using Loaded = std::pair<Comparisons, std::vector<DiffLines>>;
    const auto work = [compare = std::move(compare)] {
        Loaded all{compare(), {}};
        for (const config::Comparison &each : all.first)
            all.second.emplace_back(outlineOf(each.matcher(), each.rules));
        return all;
    };
    m_loading.run(work, [this, sought](Result<Loaded> all) {
        if (!all) {
            clear(all.error().text());
            return;
        }
        std::tie(m_comparisons, m_lines) = *std::move(all);
        m_files->clear();
        for (const config::Comparison &each : m_comparisons)
            m_files->addItem(titleOf(each.after->dialect()));
        const auto differing = std::ranges::find_if(
            m_comparisons, [](const config::Comparison &each) { return !each.changes.list.empty(); });
        m_files->setCurrentIndex(
            differing == m_comparisons.end() ? 0 : static_cast<int>(differing - m_comparisons.begin()));
        m_files->setVisible(m_comparisons.size() > 1);
        display(sought);
    });
}

void ConfigPane::display(const std::optional<config::Change> &sought)
{
    m_view->setLines(m_lines[static_cast<std::size_t>(m_files->currentIndex())], comparison()->beforeTitle,
                     comparison()->afterTitle);
    showContent();
    const std::vector<DiffRow> &rows = m_view->lines().rows();
    const auto isSought = [&](const DiffRow &row) {
        return row.isChange()
            && (row.after ? sought->after && sought->after->contains(*row.after)
                          : sought->before && sought->before->contains(*row.before));
    };
    if (const auto row = sought ? std::ranges::find_if(rows, isSought) : rows.end(); row != rows.end())
        m_view->goToRow(static_cast<std::size_t>(row - rows.begin()));
    Q_EMIT loaded();
}

void ConfigPane::showPlans()
{
    if (!comparison())
        return;
    m_planning.run(
        [shown = *comparison()] { return plansFor(shown); },
        [this, title = comparison()->beforeTitle](const Result<Plans> &plans) { showPlanDialog(title, plans, this); });
}

} // namespace fabricscope
