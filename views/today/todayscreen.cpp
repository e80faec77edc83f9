#include "views/today/todayscreen.h"

#include "actions/outbox.h"
#include "analysis/daily/baselinefile.h"
#include "core/savefile.h"
#include "views/common/inspector.h"
#include "views/common/lanepanel.h"
#include "views/common/pathprompt.h"
#include "views/common/rowview.h"
#include "views/today/recordform.h"
#include "views/today/todayforms.h"
#include "widgets/controls.h"
#include "workspace/daily/baselineremoval.h"
#include "workspace/daily/engineeringrecord.h"

#include <QButtonGroup>
#include <QToolButton>

namespace fabricscope {

namespace {

template <class Record>
std::vector<Record> allOf(const UserData &data)
{
    return filed<Record>(data);
}

} // namespace

TodayScreen::TodayScreen(Shell &shell)
    : Screen(shell)
    , m_tabs(new QButtonGroup(this))
    , m_rows(new RowView)
    , m_details(new Inspector)
    , m_listPane(new Pane({}, m_rows))
    , m_detailPane(new Pane(Tr::tr("Details"), m_details))
    , m_lanes(new LanePanel(shell, Tr::tr("Lanes"), {}))
    , m_below(splitter("todayBelow", Qt::Horizontal, {{m_detailPane, 2}, {m_lanes, 3}}))
{
    m_listPane->addTool(switcher({Tr::tr("Exceptions"), Tr::tr("Changes"), Tr::tr("Baselines"), Tr::tr("Rules"),
                                  Tr::tr("Messages"), Tr::tr("Actions"), Tr::tr("Vendor cases")},
                                 m_tabs));
    m_listPane->addTool(new QWidget, 100);
    m_rows->setAccessibleName(Tr::tr("Today"));
    m_details->setFrameShape(QFrame::NoFrame);
    addExceptionButtons();
    addPlanButtons();
    addLinks();
    setBody(splitter("today", Qt::Vertical, {{m_listPane, 9}, {m_below, 11}}));
    setFirstFocus(m_rows);
    connect(m_tabs, &QButtonGroup::idClicked, this,
            [&shell](int tab) { shell.navigation.set(&Place::todayTab, TodayTab(tab)); });
    connect(m_rows->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &index) {
        m_row = index.isValid() ? static_cast<qsizetype>(m_rows->rows().sourceRow(index)) : -1;
        showDetail();
    });
    connect(m_rows, &RowView::activated, this, [this] {
        const auto first = std::ranges::find_if(
            m_buttons, [this](const Button &each) { return each.tab == place().todayTab && each.needsRow; });
        first == m_buttons.end() ? void() : first->button->click();
    });
    connect(m_details, &Inspector::followed, this, &Screen::follow);
    connect(&shell.workspace, &Workspace::userDataChanged, this, [this] { isVisible() ? present() : void(); });
}

void TodayScreen::addButton(TodayTab tab, const QString &text, bool needsRow, const std::function<void()> &act)
{
    QToolButton *button = toolButton(text, {}, [this, act] {
        if (const auto done = attempt(act); !done)
            shell().say({done.error().text(), Tone::Warning});
    });
    m_listPane->addTool(button);
    m_buttons.push_back({button, tab, needsRow});
}

void TodayScreen::addExceptionButtons()
{
    using enum TodayTab;
    addButton(Exceptions, Tr::tr("Follow up…"), true, [this] {
        askForRecord(shell(), Tr::tr("Follow up"), std::make_shared<FollowUp>(followUpOf(currentConcern())), this);
    });
    addButton(Exceptions, Tr::tr("Make an incident"), true, [this] {
        const std::vector<JournalRow> rows
            = incidentRowsFor(shell().workspace.allUserData(), *m_page.review, currentConcern());
        shell().edits.beginMacro(Tr::tr("open an incident"));
        for (const JournalRow &row : rows)
            shell().editUserData({}, row.name, row.value);
        shell().edits.endMacro();
        shell().navigation.go({.view = View::Incident, .incident = rows.front().id});
    });
    addButton(Exceptions, Tr::tr("Drain its node…"), true, [this] {
        const Concern &concern = currentConcern();
        const Inventory &inventory = m_pageCloud->inventory();
        if (concern.components.empty() || !inventory.nodeOf(concern.components.front()))
            refuse(Tr::tr("This is not about a node, so a drain would not help."));
        askForNodeAction(shell(), NodeVerb::Drain, inventory.name(inventory.nodeOf(concern.components.front())),
                         concern.summary, this);
    });
    for (const auto &[verb, text] : {std::pair(NodeVerb::Drain, Tr::tr("Drain…")),
                                     {NodeVerb::Resume, Tr::tr("Resume…")},
                                     {NodeVerb::Undo, Tr::tr("Undo…")}})
        addButton(Actions, text, false, [this, verb = verb] {
            askForNodeAction(shell(), verb, verb == NodeVerb::Drain ? QString() : currentId(), {}, this);
        });
    addButton(Messages, Tr::tr("Discard"), false, [this] {
        Message message = withId(filed<Message>(shell().workspace.allUserData()), currentId());
        message.isRemoved = true;
        keepRecord(shell(), message);
    });
}

template <class Record>
void TodayScreen::addEditing(TodayTab tab, std::vector<Record> (*list)(const UserData &),
                             const std::function<void(const Record &)> &edit)
{
    const auto current = [this, list] { return withId(list(shell().workspace.allUserData()), currentId()); };
    addButton(tab, Tr::tr("New…"), false, [edit] { edit({}); });
    addButton(tab, Tr::tr("Edit…"), true, [edit, current] { edit(current()); });
    addButton(tab, Tr::tr("Remove"), true, [this, current] {
        Record record = current();
        record.isRemoved = true;
        keepRecord(shell(), record);
    });
}

void TodayScreen::addPlanButtons()
{
    using enum TodayTab;
    addEditing<ChangeRecord>(Changes, allOf<ChangeRecord>,
                             [this](const ChangeRecord &change) { askForChange(shell(), change, this); });
    addButton(Changes, Tr::tr("Make it the baseline…"), true, [this] {
        askForBaseline(shell(), withId(filed<ChangeRecord>(shell().workspace.allUserData()), currentId()), this);
    });
    addEditing<WatchRule>(Rules, rulesIn, [this](const WatchRule &rule) { askForRule(shell(), rule, this); });
    addEditing<VendorCase>(Vendors, allOf<VendorCase>, [this](const VendorCase &one) {
        askForRecord(shell(), Tr::tr("Vendor case"), std::make_shared<VendorCase>(one), this);
    });
    addButton(Baselines, Tr::tr("Save a window…"), false, [this] { askForBaseline(shell(), {}, this); });
    addButton(Baselines, Tr::tr("Import…"), false, [this] { askToImportBaseline(shell(), this); });
    addButton(Baselines, Tr::tr("Export…"), true, [this] {
        askWhereToSave(
            this, Tr::tr("Export the baseline"), "baseline.json",
            [this, text = textOf(findBaseline(shell().workspace.allUserData(), currentId()))](const QString &path) {
                shell().workspace.amend([path, text](const QString &) {
                    saveFile(path, text);
                    return writtenTo(path);
                });
            });
    });
    addButton(Baselines, Tr::tr("Remove"), true, [this] {
        const QString name = currentId();
        shell().editUserData(Tr::tr("remove a baseline"), baselineEntryName(name), {});
        for (const Paragraph &remark : remarksOnRemoving(shell().workspace.allUserData(), name))
            shell().say(remark);
    });
}

void TodayScreen::addLinks()
{
    const auto addLink
        = [this](const QString &text, const std::function<void()> &act) { addTool(toolButton(text, {}, act)); };
    addLink(Tr::tr("Window…"), [this] { askForWindow(&Place::day, cloud()->defaultWindow()); });
    addLink(Tr::tr("Retention…"), [this] { askForRetention(shell(), this); });
    addLink(Tr::tr("Engineering record…"), [this] {
        askWhereToSave(this, Tr::tr("Write the engineering record"), {}, [this](const QString &folder) {
            shell().workspace.amend([cloud = cloud(), data = shell().workspace.allUserData(), folder](const QString &) {
                writeEngineeringRecord(*cloud, data, folder);
                return writtenTo(folder);
            });
        });
    });
}

void TodayScreen::present()
{
    const TodayTab tab = place().todayTab;
    m_tabs->button(static_cast<int>(tab))->setChecked(true);
    inspect(place().moment);
    const std::tuple asked(tab, cloud(), shell().workspace.allUserData(), place().day, zone());
    const auto before = std::exchange(m_asked, asked);
    if (before == asked)
        return;
    if (std::get<0>(before) != tab || !std::get<1>(before)) {
        m_page = {{Tr::tr("Looking…"), Tone::Quiet}};
        showPage();
    }
    m_listing.run([asked] { return std::apply(todayPage, asked); },
                  [this, askedOf = cloud()](const Result<TodayPage> &page) {
                      const QString kept = currentId();
                      m_page = page ? *page : TodayPage{{page.error().text(), Tone::Warning}};
                      m_pageCloud = askedOf;
                      showPage();
                      for (int row = 0; row < m_page.ids.size(); ++row) {
                          const QModelIndex index = m_rows->rows().index(row, 0);
                          if (row == 0
                              || (m_page.ids.value(static_cast<qsizetype>(m_rows->rows().sourceRow(index))) == kept
                                  && currentId() != kept))
                              m_rows->setCurrentIndex(index);
                      }
                  });
}

void TodayScreen::showPage()
{
    setTitle(Tr::tr("Today"), m_page.subtitle);
    setAnswer(m_page.answer);
    m_row = -1;
    m_rows->rows().setTable(m_page.table);
    m_below->setVisible(m_page.detailOf && !m_page.ids.isEmpty());
    showDetail();
}

void TodayScreen::showDetail()
{
    for (const Button &each : m_buttons) {
        each.button->setVisible(each.tab == place().todayTab);
        each.button->setEnabled(!each.needsRow || m_row >= 0);
    }
    m_detailing.cancel();
    if (m_row < 0 || !m_page.detailOf)
        return;
    m_detailing.run([detailOf = m_page.detailOf, row = m_row] { return detailOf(static_cast<std::size_t>(row)); },
                    [this](const Result<TodayPage::Detail> &found) {
                        const TodayPage::Detail detail
                            = found ? *found : TodayPage::Detail{{Paragraph{found.error().text(), Tone::Warning}}};
                        m_details->display(detail.document);
                        m_lanes->setVisible(detail.scope != nullptr);
                        m_lanes->setColumns({}, {}, {});
                        m_lanes->setFixedLanes(detail.lanes);
                        if (detail.scope)
                            m_lanes->setColumns(m_pageCloud, {{detail.scope, {}, {}}}, detail.scope->window);
                    });
}

} // namespace fabricscope
