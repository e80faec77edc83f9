#include "views/capacity/capacityscreen.h"

#include "views/common/pathprompt.h"
#include "widgets/controls.h"
#include "workspace/capacityexport.h"

#include <QButtonGroup>
#include <QMenu>
#include <QToolButton>

namespace fabricscope {

CapacityScreen::CapacityScreen(Shell &shell)
    : Screen(shell)
    , m_tabs(new QButtonGroup(this))
{
    setTitle(Tr::tr("Capacity"), {});
    addTabs(switcher({Tr::tr("Placement"), Tr::tr("GPU-hours"), Tr::tr("Limits")}, m_tabs));
    connect(m_tabs, &QButtonGroup::idClicked, this,
            [&shell](int tab) { shell.navigation.set(&Place::capacityTab, CapacityTab(tab)); });
    addPeriodChoice();
    addTool(toolButton(Tr::tr("Prepare for offline…"), Tr::tr("Pull a month of jobs, events and rollups"),
                       [&shell] { Q_EMIT shell.pullWanted({now() - std::chrono::days(30), now()}, true); }));
    addExportChoice();
}

void CapacityScreen::addPeriodChoice()
{
    m_period = menuButton({}, Tr::tr("Choose the period"));
    QMenu *menu = m_period->menu();
    menu->addAction(Tr::tr("All that the case covers"), this,
                    [this] { shell().navigation.set(&Place::period, std::nullopt); });
    for (const auto &[title, days] :
         {std::pair(Tr::tr("The last day"), 1), {Tr::tr("The last week"), 7}, {Tr::tr("The last 30 days"), 30}})
        menu->addAction(title, this, [this, length = std::chrono::days(days)] {
            shell().navigation.set(&Place::period,
                                   TimeRange{cloud()->defaultMoment() - length, cloud()->defaultMoment()});
        });
    menu->addAction(Tr::tr("From and to…"), this, [this] { askForWindow(&Place::period, usualPeriod(*cloud())); });
    addTool(m_period);
}

void CapacityScreen::addExportChoice()
{
    QToolButton *button = menuButton(Tr::tr("Export…"));
    for (const auto &[title, name] : {std::pair(Tr::tr("The review as PDF…"), "capacity.pdf"),
                                      {Tr::tr("The review as HTML…"), "capacity.html"},
                                      {Tr::tr("GPU-hours as CSV…"), "capacity.csv"},
                                      {Tr::tr("Charts for slides…"), ""}}) {
        button->menu()->addAction(title, this, [this, suggestion = QString(name)] {
            askWhereToSave(this, Tr::tr("Export the capacity review"), suggestion,
                           [this, suggestion](const QString &path) {
                               shell().workspace.amend(
                                   [cloud = cloud(), asked = question(), path, suggestion](const QString &casePath) {
                                       suggestion.isEmpty() ? void(exportCapacityCharts(*cloud, asked, path))
                                                            : void(exportCapacity(*cloud, casePath, asked, path));
                                       return writtenTo(path);
                                   });
                           });
        });
    }
    addTool(button);
}

CapacityQuestion CapacityScreen::question() const
{
    const auto price = attempt([this] { return Price::parse(shell().workspace.userData(priceName)); });
    const std::optional<Time> moment = place().moment || !place().period ? place().moment : place().period->to;
    return {moment, place().period, place().waitingJob, place().request, place().freeBy, price.value_or(std::nullopt),
            zone()};
}

void CapacityScreen::presentTools()
{
    m_tabs->button(static_cast<int>(place().capacityTab))->setChecked(true);
    m_period->setText(place().period ? rangeText(*place().period, zone()) : Tr::tr("Period…"));
}

void CapacityScreen::findReview()
{
    const std::tuple asked(cloud(), place().period, zone());
    if (std::exchange(m_asked, asked) == asked)
        return;
    if (!m_reviewed.review)
        setAnswer({Tr::tr("Going through every job…"), Tone::Quiet});
    const auto find = [cloud = cloud(), period = place().period, zone = zone()] {
        return Reviewed{cloud, reviewCapacity(*cloud, period ? *period : usualPeriod(*cloud), zone)};
    };
    m_reviewing.run(find, [this](const Result<Reviewed> &found) {
        if (!found) {
            setAnswer({found.error().text(), Tone::Warning});
            return;
        }
        m_reviewed = *found;
        setTitle(Tr::tr("Capacity"), place().period ? QString() : rangeText(found->review->ledger.period, zone()));
        showReview();
    });
}

} // namespace fabricscope
