#include "views/compare/comparescreen.h"

#include "reports/comparisonreport.h"
#include "views/common/rowview.h"
#include "widgets/controls.h"
#include "widgets/pane.h"

#include <QLineEdit>

namespace fabricscope {

CompareScreen::CompareScreen(Shell &shell)
    : Screen(shell)
    , m_node(addNameField("node", Tr::tr("A node"), &Place::comparedNode))
    , m_reference(addNameField("reference", Tr::tr("With another, peers or -1h"), &Place::reference))
    , m_differences(new RowView)
    , m_distributions(new RowView)
    , m_differencePane(new Pane(Tr::tr("Differences, weightiest first"), m_differences))
    , m_distributionPane(new Pane(Tr::tr("Distributions"), m_distributions))
    , m_comparing(this)
{
    addWindowChoice();
    setBody(splitter("compare", Qt::Vertical, {{m_differencePane, 1}, {m_distributionPane, 1}}));
    setFirstFocus(m_node);
}

void CompareScreen::showNothing(const Paragraph &answer)
{
    setTitle(Tr::tr("Compare"), {});
    setAnswer(answer);
    m_differencePane->showMessage({});
    m_distributionPane->setVisible(false);
}

void CompareScreen::present()
{
    showText(*m_node, place().comparedNode);
    showText(*m_reference, place().reference);
    inspect(place().moment);
    const std::tuple asked(cloud(), place().comparedNode, place().reference, place().window);
    if (std::exchange(m_asked, asked) == asked)
        return;
    m_comparing.cancel();
    if (place().comparedNode.isEmpty()) {
        showNothing({Tr::tr("Name a node. A known-good one is chosen to set it against.")});
        return;
    }
    const auto compare = [cloud = cloud(), now = place()] {
        return compareNode(*cloud, now.comparedNode, now.reference, now.window.value_or(cloud->defaultWindow()));
    };
    m_comparing.run(compare, [this, askedOf = cloud()](const Result<Comparison> &comparison) {
        if (!comparison) {
            showNothing({comparison.error().text(), Tone::Warning});
            return;
        }
        setTitle(comparison->node,
                 comparison->reference.isEmpty() ? QString() : Tr::tr("against %1").arg(comparison->reference));
        setAnswer(comparisonHeadline(*comparison), {{comparison->reason, Tone::Quiet}});
        Table differences = differenceTable(*comparison);
        if (differences.rows.empty())
            m_differencePane->showMessage(
                Tr::tr("Bundles from fabricscope-collect add drivers, firmware, PCIe and logs."), shell().importFiles);
        else
            m_differencePane->showContent();
        m_differences->rows().setTable(std::move(differences));
        Table distributions = distributionTable(askedOf->catalogue(), *comparison);
        m_distributionPane->setVisible(!distributions.rows.empty());
        // The last column stretches, which would part its figures from the others.
        distributions.columns.emplace_back();
        for (std::vector<Text> &row : distributions.rows)
            row.emplace_back();
        m_distributions->rows().setTable(std::move(distributions));
    });
}

} // namespace fabricscope
