#include "views/impact/impactscreen.h"

#include "reports/impactreport.h"
#include "views/common/rowview.h"
#include "widgets/controls.h"
#include "widgets/pane.h"

#include <QLineEdit>

namespace fabricscope {

ImpactScreen::ImpactScreen(Shell &shell)
    : Screen(shell)
    , m_subject(addNameField("impactOf", Tr::tr("Of a component or rack"), &Place::impactOf))
    , m_jobs(new RowView)
    , m_pane(new Pane(Tr::tr("Jobs that depended on it"), m_jobs))
    , m_finding(this)
{
    addWindowChoice();
    addRoutingChoice();
    setBody(splitter("impact", Qt::Vertical, {{m_pane, 1}}));
    setFirstFocus(m_subject);
    connect(m_jobs, &RowView::activated, this,
            [this](const QModelIndex &index) { follow(m_jobs->rows().textAt(index.siblingAtColumn(0))); });
}

void ImpactScreen::showNothing(const Paragraph &answer)
{
    setTitle(Tr::tr("Impact"), {});
    setAnswer(answer);
    m_pane->showMessage({});
    m_details.clear();
    Q_EMIT inspected(m_details);
}

void ImpactScreen::present()
{
    showText(*m_subject, place().impactOf);
    Q_EMIT inspected(m_details);
    const std::tuple asked(cloud(), place().impactOf, place().routing, place().window, zone());
    if (std::exchange(m_asked, asked) == asked)
        return;
    m_finding.cancel();
    showNothing(
        place().impactOf.isEmpty()
            ? Paragraph{Tr::tr("Name a GPU, node, link, switch, rack or storage service, to see who depended on it.")}
            : Paragraph{Tr::tr("Looking at every job that depended on it…"), Tone::Quiet});
    if (place().impactOf.isEmpty())
        return;
    const auto find = [cloud = cloud(), now = place()] {
        return findImpact(*cloud, now.impactOf, now.window.value_or(cloud->defaultWindow()), now.routing);
    };
    m_finding.run(find, [this, askedOf = cloud()](const Result<Impact> &impact) {
        if (!impact) {
            showNothing({impact.error().text(), Tone::Warning});
            return;
        }
        setTitle(impact->subject, rangeText(impact->window, zone()));
        setAnswer(impactHeadline(*impact));
        m_jobs->rows().setTable(impactTable(*impact));
        m_pane->showContent();
        m_details = impactDetails(askedOf->inventory(), *impact);
        Q_EMIT inspected(m_details);
    });
}

} // namespace fabricscope
