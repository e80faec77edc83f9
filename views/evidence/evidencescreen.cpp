#include "views/evidence/evidencescreen.h"

#include "analysis/events.h"
#include "reports/casereport.h"
#include "views/common/rowview.h"
#include "views/evidence/coveragechart.h"
#include "views/evidence/evidenceforms.h"
#include "widgets/controls.h"
#include "widgets/pane.h"

#include <QButtonGroup>
#include <QMessageBox>
#include <QToolButton>

namespace fabricscope {

namespace {

struct EvidenceTables
{
    Census census;
    std::array<Table, 3> tables;
    std::vector<BatchId> batches;
    std::size_t partial = 0;
    std::vector<CoverageChart::Source> coverage;
    TimeRange window;
};

EvidenceTables list(const Cloud &cloud, const QTimeZone &zone)
{
    EvidenceTables listing{
        takeCensus(cloud),
        {evidenceTable(cloud.revision(), zone), skippedTable(cloud.revision()), unmatchedTable(cloud.inventory())}};
    listing.window = cloud.defaultWindow();
    for (const Time time : captureTimes(cloud))
        listing.window = listing.window.united({time, time});
    QHash<QString, std::size_t> rows;
    for (const Batch *batch : batchesOf(cloud.revision())) {
        if (!rows.contains(batch->clockName())) {
            rows.insert(batch->clockName(), listing.coverage.size());
            listing.coverage.push_back({batch->clockName().section('/', -1)});
        }
        if (const std::optional<TimeRange> covered = coverageOf(*batch))
            listing.coverage[rows[batch->clockName()]].covered.push_back(*covered);
        listing.batches.push_back(batch->id);
        listing.partial += batch->info.isWhole() && batch->info.skipped == 0 ? 0 : 1;
    }
    return listing;
}

} // namespace

EvidenceScreen::EvidenceScreen(Shell &shell)
    : Screen(shell)
    , m_table(new RowView)
    , m_pane(new Pane({}, m_table))
    , m_tabs(new QButtonGroup(this))
    , m_remove(toolButton(Tr::tr("Remove…"), Tr::tr("Take the selected evidence out of the case")))
    , m_clock(toolButton(Tr::tr("Correct its clock…"), Tr::tr("Shift every time from the selected source")))
    , m_alias(toolButton(Tr::tr("Add an alias…"), Tr::tr("Say what the selected name is another name for")))
    , m_coverage(new CoverageChart)
    , m_listing(this)
{
    m_remove->setObjectName("remove");
    m_table->setAccessibleName(Tr::tr("Evidence"));
    m_pane->addTool(switcher({{}, {}, {}}, m_tabs), 1);
    for (QWidget *tool : {m_alias, m_clock, m_remove})
        m_pane->addTool(tool);
    setBody(splitter("evidence", Qt::Vertical,
                     {{new Pane(Tr::tr("Coverage in time"), scrolling(m_coverage)), 45}, {m_pane, 55}}));
    setFirstFocus(m_table);
    connect(m_clock, &QToolButton::clicked, this, [this] {
        (new ClockForm(this->shell(), findBatch(m_listed->revision(), m_batches[currentRow()]), this))->open();
    });
    connect(m_alias, &QToolButton::clicked, this, [this] {
        (new AliasForm(this->shell(), m_listed->inventory().unmatched[currentRow()].name, this))->open();
    });
    connect(m_tabs, &QButtonGroup::idClicked, this, &EvidenceScreen::showTable);
    connect(m_remove, &QToolButton::clicked, this, &EvidenceScreen::removeSelected);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &EvidenceScreen::enableButtons);
}

void EvidenceScreen::present()
{
    m_listing.run(
        [cloud = cloud(), zone = zone()] { return list(*cloud, zone); },
        [this, cloud = cloud()](Result<EvidenceTables> listing) {
            if (!listing) {
                setAnswer({listing.error().text(), Tone::Alarm});
                return;
            }
            setTitle(Tr::tr("Evidence"), censusSummary(listing->census));
            const QString pieces
                = counted(listing->batches.size(), Tr::tr("%1 file or reply"), Tr::tr("%1 files and replies"));
            setAnswer(
                listing->partial == 0
                    ? Paragraph{Tr::tr("The case holds %1, read in full.").arg(pieces)}
                    : Paragraph{Tr::tr("The case holds %1, %2 of them only in part.").arg(pieces).arg(listing->partial),
                                Tone::Warning});
            const std::array titles{Tr::tr("Sources (%1)"), Tr::tr("Skipped records (%1)"),
                                    Tr::tr("Unmatched names (%1)")};
            for (std::size_t i = 0; i < titles.size(); ++i)
                m_tabs->button(static_cast<int>(i))
                    ->setText(titles.at(i).arg(countText(std::ssize(listing->tables.at(i).rows))));
            m_listed = cloud;
            m_coverage->setSources(std::move(listing->coverage), listing->window, zone());
            m_tables = std::move(listing->tables);
            m_batches = std::move(listing->batches);
            showTable();
            inspect(place().moment,
                    {Heading{Tr::tr("This case")}, Paragraph{shell().workspace.casePath(), Tone::Quiet},
                     censusFacts(listing->census, zone())});
        });
}

void EvidenceScreen::showTable()
{
    const auto tab = static_cast<std::size_t>(m_tabs->checkedId());
    const std::array ifEmpty{Tr::tr("The case is empty."), Tr::tr("No record was skipped."),
                             Tr::tr("Every name was matched to a thing.")};
    m_table->rows().setTable(m_tables.at(tab));
    m_tables.at(tab).rows.empty() ? m_pane->showMessage(ifEmpty.at(tab), tab == 0 ? shell().importFiles : nullptr)
                                  : m_pane->showContent();
    m_remove->setVisible(tab == 0);
    m_clock->setVisible(tab == 0);
    m_alias->setVisible(tab == 2);
    enableButtons();
}

void EvidenceScreen::enableButtons()
{
    const qsizetype selected = m_table->selectionModel()->selectedRows().size();
    m_remove->setEnabled(selected > 0);
    m_clock->setEnabled(selected == 1);
    m_alias->setEnabled(selected == 1);
}

std::size_t EvidenceScreen::currentRow() const
{
    return m_table->rows().sourceRow(m_table->selectionModel()->selectedRows().front());
}

void EvidenceScreen::removeSelected()
{
    std::vector<BatchId> batches;
    for (const QModelIndex &row : m_table->selectionModel()->selectedRows())
        batches.push_back(m_batches[m_table->rows().sourceRow(row)]);
    auto *question = new QMessageBox(
        QMessageBox::Question, Tr::tr("Remove evidence"),
        counted(batches.size(), Tr::tr("Take %1 piece of evidence out of the case? This cannot be undone."),
                Tr::tr("Take %1 pieces of evidence out of the case? This cannot be undone.")),
        QMessageBox::Yes | QMessageBox::Cancel, this);
    question->setDefaultButton(QMessageBox::Cancel);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, this,
            [this, batches] { shell().workspace.remove(batches); });
    question->open();
}

} // namespace fabricscope
