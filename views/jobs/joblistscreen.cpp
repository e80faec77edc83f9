#include "views/jobs/joblistscreen.h"

#include "analysis/jobfilter.h"
#include "items/jobrows.h"
#include "views/common/rowview.h"
#include "widgets/pane.h"
#include "widgets/theme.h"

#include <QLineEdit>

namespace fabricscope {

JobListScreen::JobListScreen(Shell &shell)
    : Screen(shell)
    , m_filter(new QLineEdit)
    , m_table(new RowView)
    , m_pane(new Pane({}, m_table))
    , m_filtering(this)
{
    setTitle(Tr::tr("Jobs"), {});
    m_filter->setObjectName("jobFilter");
    m_filter->setPlaceholderText(Tr::tr("Filter by any word, or tenant:NAME  state:running  node:NAME  gpus>=64"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_table->setAccessibleName(Tr::tr("Jobs"));
    m_filter->setClearButtonEnabled(true);
    m_filter->addAction(icon("search", Tone::Quiet), QLineEdit::LeadingPosition);
    m_pane->addTool(m_filter, 1);
    m_table->setTextElideMode(Qt::ElideRight);
    setBody(m_pane);
    setFirstFocus(m_filter);

    connect(m_filter, &QLineEdit::textEdited, this, [this](const QString &text) {
        m_opensFirst = false;
        Place next = place();
        next.jobFilter = text;
        this->shell().navigation.amend(next);
    });
    connect(m_filter, &QLineEdit::returnPressed, this, [this] {
        m_opensFirst = true; // once the list is that of all that was typed
        present();
    });
    connect(m_table, &RowView::activated, this, &JobListScreen::open);
}

void JobListScreen::open(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    // An earlier run of a requeued job is reached by its last moment.
    const Job &job = *m_jobs[m_table->rows().sourceRow(index)];
    shell().navigation.openJob(job.id,
                               job.run == job.runCount ? std::nullopt
                                   : job.end           ? *job.end - Duration(1)
                                                       : job.start);
}

void JobListScreen::present()
{
    if (m_filter->text() != place().jobFilter)
        m_filter->setText(place().jobFilter);
    inspect(place().moment);
    const auto filter = [cloud = cloud(), text = place().jobFilter] { return filterJobs(cloud->allJobs(), text); };
    m_filtering.run(filter, [this, cloud = cloud()](Result<std::vector<const Job *>> jobs) {
        const bool opensFirst = std::exchange(m_opensFirst, false);
        if (!jobs) {
            setAnswer({jobs.error().text(), Tone::Warning});
            return;
        }
        if (cloud != m_cloud || *jobs != m_jobs || zone() != m_zone)
            m_table->rows().setRows(jobRows(cloud, *jobs, zone()));
        m_cloud = cloud;
        m_zone = zone();
        m_jobs = *std::move(jobs);
        const std::size_t total = cloud->allJobs().size();
        const QString all = counted(total, Tr::tr("%1 job"), Tr::tr("%1 jobs"));
        const QString running = countText(std::ranges::count(m_jobs, JobState::Running, &Job::state));
        setAnswer(
            {m_jobs.size() == total
                 ? Tr::tr("%1, %2 of them running.").arg(all, running)
                 : Tr::tr("%1 of %2 match, %3 of them running.").arg(countText(std::ssize(m_jobs)), all, running)});
        if (total == 0)
            m_pane->showMessage(
                Tr::tr(
                    "The case has no jobs. They come from slurmrestd, or from the saved output of sacct or scontrol."),
                shell().connectToSource);
        else
            m_jobs.empty() ? m_pane->showMessage(Tr::tr("No job matches the filter.")) : m_pane->showContent();
        if (opensFirst)
            open(m_table->rows().index(0, 0));
    });
}

} // namespace fabricscope
