#include "views/drift/filediffscreen.h"

#include "reports/diffreport.h"
#include "sources/config/filediff.h"
#include "views/drift/configpane.h"
#include "widgets/controls.h"

#include <QToolButton>

namespace fabricscope {

FileDiffScreen::FileDiffScreen(Shell &shell, const QString &before, const QString &after)
    : Screen(shell)
    , m_before(before)
    , m_after(after)
    , m_devices(comboBox(
          "devices", Tr::tr("Whether names and addresses are set aside"),
          {Tr::tr("Devices: told from the configs"), Tr::tr("Devices: the same"), Tr::tr("Devices: different")}))
    , m_pane(new ConfigPane)
{
    setTitle(Tr::tr("Two configs"), {});
    addTool(m_devices);
    const auto add = [this](const QString &text, const QString &tip, const std::function<void()> &run) {
        addTool(toolButton(text, tip, run));
    };
    add(Tr::tr("Swap sides"), {}, [this] {
        std::swap(m_before, m_after);
        present();
    });
    add(Tr::tr("Import both"), Tr::tr("Keep them in a case"),
        [this] { this->shell().workspace.importFiles({m_before, m_after}, {zone()}); });
    add(Tr::tr("Close"), {}, [this] { Q_EMIT this->shell().navigation.moved(); });
    setBody(m_pane);
    setFirstFocus(m_pane->findChild<DiffView *>());
    connect(m_devices, &QComboBox::activated, this, &FileDiffScreen::present);
    connect(m_pane, &ConfigPane::loaded, this, [this] {
        const config::Comparison *comparison = m_pane->comparison();
        setTitle(comparison ? comparison->device : Tr::tr("Two configs"),
                 comparison ? titleOf(comparison->after->dialect()) : QString());
        comparison ? setAnswer(diffHeadline(*comparison), diffCaveats(*comparison))
                   : setAnswer({m_pane->message(), Tone::Warning});
    });
}

void FileDiffScreen::present()
{
    const DiffOptions options{.devices = m_devices->currentIndex() == 0
                                  ? std::nullopt
                                  : std::optional(config::Devices(m_devices->currentIndex() - 1))};
    m_pane->load(
        [files = FilePair{{}, m_before, m_after}, options] { return std::vector{compareFiles(files, options)}; });
}

} // namespace fabricscope
