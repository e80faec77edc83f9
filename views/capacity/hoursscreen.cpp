#include "views/capacity/hoursscreen.h"

#include "reports/capacity/limitsreport.h"
#include "views/common/rowview.h"
#include "widgets/barview.h"
#include "widgets/controls.h"
#include "widgets/notice.h"
#include "widgets/pane.h"

#include <QLineEdit>
#include <QToolButton>

namespace fabricscope {

namespace {

constexpr int overTime = 4; // after the entries of Ledger::By

} // namespace

HoursScreen::HoursScreen(Shell &shell)
    : CapacityScreen(shell)
    , m_by(comboBox(
          "by", Tr::tr("Group by"),
          {Tr::tr("By tenant"), Tr::tr("By cluster"), Tr::tr("By week"), Tr::tr("By job"), Tr::tr("Over time")}))
    , m_price(new QLineEdit)
    , m_listed(plainLabel({}, Tone::Quiet))
    , m_showAll(toolButton(Tr::tr("Back to the largest")))
    , m_categories(new BarView("categories"))
    , m_groups(new BarView("groups"))
    , m_entries(new RowView)
    , m_entryPane(new Pane(Tr::tr("Losses"), m_entries))
{
    m_price->setObjectName("price");
    m_price->setPlaceholderText(Tr::tr("Price of one"));
    m_price->setAccessibleName(Tr::tr("Price of a GPU-hour"));
    m_price->setFixedWidth(15 * fontMetrics().averageCharWidth());
    auto *categories = new Pane(Tr::tr("GPU-hours"), scrolling(m_categories));
    categories->addTool(m_price);
    auto *groups = new Pane(Tr::tr("Split"), scrolling(m_groups));
    groups->addTool(m_by);
    m_entryPane->addTool(m_listed, 1);
    m_entryPane->addTool(m_showAll);
    setBody(splitter("hours", Qt::Vertical,
                     {{splitter("hoursAbove", Qt::Horizontal, {{categories, 1}, {groups, 1}}), 11}, {m_entryPane, 9}}));
    setFirstFocus(m_entries);
    connect(m_by, &QComboBox::activated, this, &HoursScreen::showGroups);
    connect(m_showAll, &QToolButton::clicked, this,
            [&shell] { shell.navigation.set(&Place::hoursFilter, std::nullopt); });
    connect(m_categories, &BarView::picked, this,
            [&shell](std::size_t bar) { shell.navigation.set(&Place::hoursFilter, HoursFilter{Spent(bar)}); });
    connect(m_groups, &BarView::picked, this, &HoursScreen::openGroup);
    connect(m_entries, &RowView::activated, this, [this](const QModelIndex &index) {
        follow(m_entries->rows().textAt(index.siblingAtColumn(m_shownFilter ? 1 : 3)));
    });
    connect(m_price, &QLineEdit::editingFinished, this, [this, &shell] {
        if (const auto price = attempt([this] { return Price::parse(m_price->text()); }); !price)
            shell.say({price.error().text(), Tone::Warning});
        else if (m_price->text() != shell.workspace.userData(priceName))
            shell.editUserData(Tr::tr("Set the price"), priceName, m_price->text());
    });
    connect(&shell.workspace, &Workspace::userDataChanged, this, [this] { reviewed().review ? showReview() : void(); });
}

HoursWords HoursScreen::words() const
{
    return {reviewed().cloud->inventory(), reviewed().review->ledger, question().price, zone()};
}

void HoursScreen::present()
{
    presentTools();
    findReview();
    if (reviewed().review && m_shownFilter != place().hoursFilter)
        showEntries();
    inspect(place().moment, reviewed().review ? blindSpotReport(reviewed().review->blindSpots) : Document());
}

void HoursScreen::showReview()
{
    showText(*m_price, shell().workspace.userData(priceName));
    setAnswer(words().headline());
    m_categories->setChart(words().categoryChart());
    showGroups();
    showEntries();
    inspect(place().moment, blindSpotReport(reviewed().review->blindSpots));
}

void HoursScreen::showGroups()
{
    constexpr std::size_t mostShown = 60;
    if (!reviewed().review)
        return;
    const int by = m_by->currentIndex();
    const auto find = [shown = reviewed(), by] {
        std::vector<Ledger::Group> groups
            = by == overTime ? std::vector<Ledger::Group>() : shown.review->ledger.groupedBy(Ledger::By(by));
        groups.resize(std::min(groups.size(), std::size_t{mostShown}));
        return groups;
    };
    m_grouping.run(find, [this, by](const Result<std::vector<Ledger::Group>> &groups) {
        m_shownGroups = groups.value_or(std::vector<Ledger::Group>());
        Bars chart = by == overTime ? words().timeChart() : words().groupChart(m_shownGroups, Ledger::By(by));
        chart.hasLegend = false; // the categories beside it are that
        m_groups->setChart(std::move(chart));
    });
}

void HoursScreen::openGroup(std::size_t bar, std::optional<std::size_t> series)
{
    Place next = place();
    next.hoursFilter = {series ? std::optional(Spent(*series)) : std::nullopt};
    const int by = m_by->currentIndex();
    if (by != overTime && bar >= m_shownGroups.size())
        return;
    if (by == overTime || Ledger::By(by) == Ledger::By::Week)
        next.period = by == overTime ? reviewed().review->ledger.buckets[bar] : m_shownGroups[bar].range;
    else if (Ledger::By(by) != Ledger::By::Job)
        (Ledger::By(by) == Ledger::By::Tenant ? next.hoursFilter->tenant : next.hoursFilter->cluster)
            = m_shownGroups[bar].name;
    else if (!m_shownGroups[bar].name.isEmpty())
        std::tie(next.view, next.job) = std::pair(View::Jobs, m_shownGroups[bar].name);
    shell().navigation.go(next);
}

void HoursScreen::showEntries()
{
    constexpr std::size_t mostRecoverable = 50;
    m_shownFilter = place().hoursFilter;
    m_showAll->setVisible(m_shownFilter.has_value());
    if (!m_shownFilter) {
        m_listed->setText(Tr::tr("The largest that can be recovered"));
        m_entries->rows().setTable(words().recoverableTable(mostRecoverable));
    } else {
        const HoursFilter filter = *m_shownFilter;
        const auto entries = std::make_shared<const std::vector<const Ledger::Entry *>>(
            entriesBehind(reviewed().review->ledger, filter));
        QStringList parts{filter.tenant.value_or(QString()), filter.cluster.value_or(QString()),
                          filter.spent ? spentTitle(*filter.spent) : Tr::tr("All that was lost"),
                          countText(std::ssize(*entries))};
        parts.removeAll(QString());
        m_listed->setText(parts.join(" · "));
        m_entries->rows().setRows({words().entryColumns(), entries->size(),
                                   [shown = reviewed(), words = words(), entries, filter](std::size_t row) {
                                       return words.entryRow(*entries->at(row), filter);
                                   }});
    }
    m_entries->rows().rowCount({}) > 0 ? m_entryPane->showContent()
                                       : m_entryPane->showMessage(Tr::tr("There are no such hours."));
}

} // namespace fabricscope
