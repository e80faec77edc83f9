#include "views/common/taskstrip.h"

#include "views/common/inspector.h"
#include "widgets/controls.h"
#include "widgets/notice.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace fabricscope {

using namespace std::chrono_literals;

namespace {

bool isProblem(const Paragraph &remark)
{
    return remark.tone >= Tone::Warning;
}

} // namespace

TaskStrip::TaskStrip(Shell &shell, QWidget *parent)
    : QFrame(parent)
    , m_text(new Notice)
    , m_bar(new QProgressBar)
    , m_cancel(toolButton(Tr::tr("Cancel")))
    , m_details(toolButton({}))
    , m_dismiss(toolButton({}, Tr::tr("Dismiss")))
{
    constexpr int steps = 1000;
    Workspace &workspace = shell.workspace;
    setObjectName("strip");
    m_cancel->setObjectName("cancel");
    m_dismiss->setIcon(icon("close"));
    m_dismiss->setAccessibleName(m_dismiss->toolTip());
    m_bar->setRange(0, steps);
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(240);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 3, 8, 3);
    layout->addWidget(m_text, 1, Qt::AlignVCenter);
    for (QWidget *widget : std::array<QWidget *, 4>{m_bar, m_cancel, m_details, m_dismiss})
        layout->addWidget(widget);
    hide();

    m_delay.setSingleShot(true);

    connect(&m_delay, &QTimer::timeout, this, [this] { showProgress(true); });

    connect(m_dismiss, &QToolButton::clicked, this, [this] {
        m_remarks.clear();
        hide();
    });
    connect(m_cancel, &QToolButton::clicked, &workspace, &Workspace::cancel);
    connect(&workspace, &Workspace::busyChanged, this,
            [this, &workspace] { workspace.isBusy() ? m_delay.start(150ms) : m_delay.stop(); });
    connect(&workspace, &Workspace::progressed, this, [this](const QString &stage, double fraction) {
        m_text->say(stage + "…", Tone::Plain);
        m_bar->setValue(static_cast<int>(fraction * steps));
    });
    connect(&shell, &Shell::remarked, this, [this, &workspace](const std::vector<Paragraph> &remarks) {
        if (!workspace.isBusy() || std::ranges::any_of(remarks, isProblem))
            showRemarks(remarks);
    });
    connect(m_details, &QToolButton::clicked, this, [this] {
        auto *all = new Inspector(this);
        all->setWindowFlag(Qt::Dialog);
        all->setAttribute(Qt::WA_DeleteOnClose);
        all->resize(760, 420);
        all->display({m_remarks.begin(), m_remarks.end()});
        all->show();
    });
}

void TaskStrip::showProgress(bool isShown)
{
    m_bar->setVisible(isShown);
    m_cancel->setVisible(isShown);
    m_details->setVisible(!isShown && m_remarks.size() > 1);
    m_dismiss->setVisible(!isShown);
    setVisible(isShown || !m_remarks.empty());
}

void TaskStrip::showRemarks(const std::vector<Paragraph> &remarks)
{
    if (std::ranges::any_of(remarks, isProblem)) {
        constexpr std::size_t mostKept = 100; // a watch may go on warning all night
        std::vector<Paragraph> earlier = std::exchange(m_remarks, remarks);
        std::ranges::stable_sort(m_remarks, std::greater<>(), &Paragraph::tone);
        earlier.resize(std::min(earlier.size(), mostKept));
        std::ranges::copy_if(earlier, std::back_inserter(m_remarks), [&remarks](const Paragraph &remark) {
            return isProblem(remark) && std::ranges::find(remarks, remark.text, &Paragraph::text) == remarks.end();
        });
    }
    m_details->setText(Tr::tr("Show all %1").arg(m_remarks.size()));
    showProgress(false);
    if (!m_remarks.empty())
        m_text->say(m_remarks.front().text, m_remarks.front().tone);
}

} // namespace fabricscope
