#include "views/drift/driftscreen.h"

#include "analysis/drift/references.h"
#include "core/savefile.h"
#include "reports/csv.h"
#include "reports/driftreport.h"
#include "views/common/pathprompt.h"
#include "views/common/questionform.h"
#include "views/common/rowview.h"
#include "views/drift/configpane.h"
#include "widgets/controls.h"

#include <QButtonGroup>
#include <QLineEdit>
#include <QStackedWidget>
#include <QToolButton>

namespace fabricscope {

struct DriftScreen::Survey
{
    Drift drift;
    std::array<Table, 4> tables; // by tab
    Table workList;
};

DriftScreen::DriftScreen(Shell &shell)
    : Screen(shell)
    , m_before(addNameField("configBefore", Tr::tr("A config, such as leaf1@golden"), &Place::configBefore))
    , m_after(addNameField("configAfter", Tr::tr("Beside another"), &Place::configAfter))
    , m_tabs(new QButtonGroup(this))
    , m_lists(new QStackedWidget)
    , m_configs(new ConfigPane)
    , m_surveying(this)
{
    setTitle(Tr::tr("Drift"), {});
    setBody(splitter("drift", Qt::Vertical, {{makeListPane(), 36}, {m_configs, 64}}));
    setFirstFocus(&list(Tab::Configs));
    showTab();
    connect(&shell.workspace, &Workspace::userDataChanged, this,
            [this] { isVisible() ? survey() : void(m_asked = {}); });
}

QWidget *DriftScreen::makeListPane()
{
    m_listPane = new Pane({}, m_lists);
    m_listPane->setWindowTitle(Tr::tr("Drift"));
    const QStringList titles{Tr::tr("Configs"), Tr::tr("Cabling"), Tr::tr("Matrix"), Tr::tr("Versions")};
    m_listPane->addTool(switcher(titles, m_tabs), 1);
    for (const QString &title : titles) {
        auto *rows = new RowView;
        rows->setAccessibleName(title);
        rows->setTextElideMode(Qt::ElideRight);
        m_lists->addWidget(rows);
        connect(rows, &RowView::picked, this, &DriftScreen::pick);
    }
    connect(m_tabs, &QButtonGroup::idClicked, this, &DriftScreen::showTab);
    m_accept = m_listPane->addCommand(Tr::tr("Accept…"), Tr::tr("Accept this difference for a time"),
                                      [this] { askToAccept(); });
    m_accept->setEnabled(false); // until there is a finding
    m_tag
        = m_listPane->addCommand(Tr::tr("Tag…"), Tr::tr("Tag this version, or mark it golden"), [this] { askToTag(); });
    m_workList = m_listPane->addCommand(Tr::tr("Work list…"), Tr::tr("Save the cabling findings for a technician"),
                                        [this] { saveWorkList(); });
    return m_listPane;
}

RowView &DriftScreen::list(Tab tab) const
{
    return *static_cast<RowView *>(m_lists->widget(static_cast<int>(tab)));
}

DriftScreen::Tab DriftScreen::tab() const
{
    return Tab(m_tabs->checkedId());
}

std::optional<std::size_t> DriftScreen::pickedRow() const
{
    const QModelIndex index = list(tab()).currentIndex();
    return m_survey && index.isValid() ? std::optional(list(tab()).rows().sourceRow(index)) : std::nullopt;
}

const DriftFinding *DriftScreen::pickedFinding() const
{
    const std::optional<std::size_t> row = pickedRow();
    return !row || tab() > Tab::Cabling ? nullptr
        : tab() == Tab::Configs         ? static_cast<const DriftFinding *>(&m_survey->drift.config[*row])
                                        : &m_survey->drift.cabling[*row];
}

void DriftScreen::present()
{
    showText(*m_before, place().configBefore);
    showText(*m_after, place().configAfter);
    inspect(place().moment, m_details);
    showComparison();
    if (const std::tuple asked(cloud(), place().moment, zone()); std::exchange(m_asked, asked) != asked)
        survey();
}

void DriftScreen::survey()
{
    const auto work = [cloud = cloud(), decisions = DriftDecisions(shell().workspace.allUserData()),
                       moment = place().moment, zone = zone()] {
        Survey found{findDrift(*cloud, decisions, {moment})};
        found.tables = {configTable(found.drift, zone), cablingTable(found.drift), driftMatrix(*cloud, found.drift),
                        versionTable(*cloud, decisions, {}, zone)};
        found.workList = workList(cloud->inventory(), found.drift);
        return std::make_shared<const Survey>(std::move(found));
    };
    if (!m_survey)
        setAnswer({Tr::tr("Comparing configs and cabling…"), Tone::Quiet});
    m_surveying.run(work, [this](const Result<std::shared_ptr<const Survey>> &found) {
        if (!found) {
            setAnswer({found.error().text(), Tone::Warning});
            return;
        }
        if (!std::exchange(m_survey, *found) && m_survey->drift.config.empty() && !m_survey->drift.cabling.empty())
            m_tabs->button(static_cast<int>(Tab::Cabling))->setChecked(true);
        showSurvey();
    });
}

void DriftScreen::showSurvey()
{
    const Drift &drift = m_survey->drift;
    setTitle(Tr::tr("Drift"), counted(drift.deviceCount, Tr::tr("%1 device"), Tr::tr("%1 devices")));
    setAnswer(driftHeadline(drift), driftCaveats(drift));
    m_tabs->button(static_cast<int>(Tab::Configs))
        ->setText(Tr::tr("Configs  %1").arg(countText(std::ssize(drift.config))));
    m_tabs->button(static_cast<int>(Tab::Cabling))
        ->setText(Tr::tr("Cabling  %1").arg(countText(std::ssize(drift.cabling))));
    for (std::size_t i = 0; i < m_survey->tables.size(); ++i)
        list(Tab(i)).rows().setTable(m_survey->tables.at(i));
    showTab();
}

void DriftScreen::showTab()
{
    RowView &rows = list(tab());
    m_lists->setCurrentWidget(&rows);
    m_configs->setVisible(tab() != Tab::Cabling || m_configs->isWindow());
    m_accept->setVisible(tab() <= Tab::Cabling);
    m_tag->setVisible(tab() == Tab::Versions);
    m_workList->setVisible(tab() == Tab::Cabling);
    if (!m_survey)
        return;
    const bool lacksInput
        = tab() == Tab::Cabling ? m_survey->drift.plannedCables == 0 : m_survey->drift.deviceCount == 0;
    if (rows.rows().rowCount({}) > 0)
        m_listPane->showContent();
    else if (!lacksInput)
        m_listPane->showMessage(tab() == Tab::Cabling
                                    ? Tr::tr("What was captured is cabled as planned.")
                                    : Tr::tr("No config differs from its fleet or from its other versions."));
    else
        m_listPane->showMessage(
            tab() == Tab::Cabling
                ? Tr::tr("The case has no cabling plan. It comes from a DOT file, a spreadsheet saved as CSV, or ONES "
                         "intent.")
                : Tr::tr("The case has no configs. Import their files, or a git repository such as Oxidized's."),
            shell().importFiles);
    rows.currentIndex().isValid() || rows.rows().rowCount({}) == 0 ? pick()
                                                                   : rows.setCurrentIndex(rows.rows().index(0, 0));
}

void DriftScreen::pick()
{
    const std::optional<std::size_t> row = pickedRow();
    m_accept->setEnabled(pickedFinding() != nullptr);
    m_details.clear();
    m_sought.reset();
    Place next = place();
    next.selection.clear();
    const std::vector<ConfigFinding> &findings = m_survey->drift.config;
    const QString name
        = row ? m_survey->tables.at(static_cast<std::size_t>(tab())).rows[*row].front().content : QString();
    const auto finding = !row || tab() == Tab::Cabling || tab() == Tab::Versions ? findings.end()
        : tab() == Tab::Configs
        ? findings.begin() + static_cast<std::ptrdiff_t>(*row)
        : std::ranges::find_if(findings, [&name](const ConfigFinding &each) { return each.devices.contains(name); });
    if (finding != findings.end()) {
        m_details = detailsOf(*finding, zone());
        m_sought = finding->change;
        std::tie(next.configBefore, next.configAfter) = tab() == Tab::Matrix && finding->devices.front() != name
            ? referencesFor(*finding, name)
            : std::pair(finding->beforeReference, finding->afterReference);
    } else if (row && tab() == Tab::Cabling) {
        m_details = detailsOf(m_survey->drift.cabling[*row], zone());
    } else if (row) {
        std::tie(next.configBefore, next.configAfter) = std::pair(name, name.section('@', 0, 0));
    }
    shell().navigation.amend(next);
    inspect(place().moment, m_details);
}

void DriftScreen::showComparison()
{
    const std::tuple compared(cloud(), place().configBefore, place().configAfter);
    if (std::exchange(m_compared, compared) == compared && !m_sought)
        return;
    if (place().configBefore.isEmpty() || place().configAfter.isEmpty()) {
        m_configs->clear(Tr::tr("Pick a finding, or name two configs above: a device, or DEVICE@golden, intended, "
                                "saved, previous, a tag or a time."));
        return;
    }
    m_configs->load(
        [cloud = cloud(), decisions = DriftDecisions(shell().workspace.allUserData()), now = place(), zone = zone()] {
            return compareReferences(*cloud, decisions, now.configBefore, now.configAfter,
                                     now.moment.value_or(TimeRange::always().to), zone);
        },
        std::exchange(m_sought, {}));
}

void DriftScreen::askToAccept()
{
    const DriftFinding *finding = pickedFinding();
    const std::optional<Acceptance> old = finding->acceptance;
    askInForm(this, Tr::tr("Accept a difference"), finding->summary, Tr::tr("Accept"),
              {{"reason", Tr::tr("Because"), old ? Tr::tr("Nothing, to let it count again") : QString(),
                old ? old->reason : QString()},
               {"until", Tr::tr("Until"), Tr::tr("A time, or a length such as 30d"), "30d"}},
              [this, id = finding->id, wasAccepted = old.has_value()](const QStringList &answers) {
                  const auto [name, value] = DriftDecisions::accepting(
                      id,
                      wasAccepted && answers[0].isEmpty()
                          ? std::nullopt
                          : std::optional(Acceptance{answers[0], readExpiry(answers[1], zone())}));
                  shell().editUserData(Tr::tr("accept a difference"), name, value);
              });
}

void DriftScreen::askToTag()
{
    const std::optional<std::size_t> row = pickedRow();
    if (!row)
        return;
    const QString version = m_survey->tables.back().rows[*row].front().content;
    askInForm(this, Tr::tr("Tag a version"), version, Tr::tr("Tag"),
              {{"tag", Tr::tr("Tag"), Tr::tr("One word; nothing, to take it off"), "golden"}},
              [this, version](const QStringList &answers) {
                  const auto [name, value]
                      = DriftDecisions::tagging(BatchId(version.section('@', -1).toLongLong()), answers[0]);
                  shell().editUserData(Tr::tr("tag a version"), name, value);
              });
}

void DriftScreen::saveWorkList()
{
    if (!m_survey)
        return;
    askWhereToSave(this, Tr::tr("Save the work list"), Tr::tr("cabling work list") + ".csv",
                   [this](const QString &path) {
                       const Result<void> saved = attempt([&] { saveFile(path, toCsv(m_survey->workList).toUtf8()); });
                       shell().say(saved ? writtenTo(path).front() : Paragraph{saved.error().text(), Tone::Warning});
                   });
}

} // namespace fabricscope
