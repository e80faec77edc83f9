#include "views/capacity/limitsscreen.h"

#include "views/common/rowview.h"
#include "widgets/barview.h"
#include "widgets/controls.h"
#include "widgets/pane.h"

namespace fabricscope {

LimitsScreen::LimitsScreen(Shell &shell)
    : CapacityScreen(shell)
    , m_trend(comboBox("trend", Tr::tr("Trend"), {Tr::tr("Demand, in GPUs"), Tr::tr("Wait in the queue, in minutes")}))
    , m_topic(comboBox("topic", Tr::tr("Topic"), {}))
    , m_demand(new BarView("demand"))
    , m_headroom(new BarView("headroom"))
    , m_rows(new RowView)
    , m_headroomPane(new Pane(Tr::tr("Use of each limit"), scrolling(m_headroom)))
    , m_tablePane(new Pane(Tr::tr("Details"), m_rows))
{
    auto *trend = new Pane(Tr::tr("Trend"), m_demand);
    trend->addTool(m_trend);
    m_tablePane->addTool(m_topic);
    setBody(
        splitter("limits", Qt::Vertical,
                 {{splitter("limitsAbove", Qt::Horizontal, {{trend, 1}, {m_headroomPane, 1}}), 1}, {m_tablePane, 1}}));
    setFirstFocus(m_topic);
    connect(m_trend, &QComboBox::activated, this, [this] { reviewed().review ? showReview() : void(); });
    connect(m_topic, &QComboBox::activated, this, &LimitsScreen::showTable);
    connect(m_rows, &RowView::picked, this,
            [this](const Text &name) { select(name.refers == Text::Refers::Nothing ? QString() : name.content); });
    connect(m_rows, &RowView::activated, this,
            [this](const QModelIndex &index) { follow(m_rows->rows().textAt(index.siblingAtColumn(0))); });
    connect(m_demand, &BarView::picked, this, [this](std::size_t bar) {
        this->shell().navigation.set(&Place::period, reviewed().review->ledger.buckets[bar]);
    });
}

void LimitsScreen::present()
{
    presentTools();
    findReview();
    inspect(place().moment, reviewed().review ? blindSpotReport(reviewed().review->blindSpots) : Document());
}

void LimitsScreen::showReview()
{
    constexpr std::size_t mostRows = 1000;
    const CapacityReview &review = *reviewed().review;
    setAnswer(limitsHeadline(review, zone()));
    m_demand->setChart(m_trend->currentIndex() == 0 ? demandChart(review) : waitChart(review));
    m_headroom->setChart(headroomChart(review));
    m_headroom->chart().bars.empty()
        ? m_headroomPane->showMessage(Tr::tr("The case has no readings of anything whose limit it knows."),
                                      shell().connectToSource)
        : m_headroomPane->showContent();
    m_tables = limitTables(reviewed().cloud->inventory(), review, zone(), mostRows);
    for (const TitledTable &each : std::span(m_tables).subspan(static_cast<std::size_t>(m_topic->count())))
        m_topic->addItem(each.title);
    showTable();
    inspect(place().moment, blindSpotReport(review.blindSpots));
}

void LimitsScreen::showTable()
{
    const TitledTable &shown = m_tables.at(static_cast<std::size_t>(m_topic->currentIndex()));
    m_rows->rows().setTable(shown.table);
    shown.table.rows.empty() ? m_tablePane->showMessage(shown.ifEmpty) : m_tablePane->showContent();
}

} // namespace fabricscope
