#include "analysis/jobfilter.h"
#include "app/cli/commands.h"
#include "app/cli/jsonfields.h"
#include "reports/jobreport.h"

namespace fabricscope::cli {

Completion runJobs(const Arguments &arguments, Console &console)
{
    constexpr std::size_t usualRows = 50;
    const auto cloud = openCloud(arguments.casePath);
    std::vector<const Job *> jobs = filterJobs(cloud->allJobs(), arguments.filter.join(' '));
    if (const std::optional<Time> moment = console.time(arguments.at))
        std::erase_if(jobs, [&](const Job *job) { return !job->isRunningAt(*moment); });
    const auto total = std::ssize(jobs);
    if (const std::size_t limit = arguments.limit.value_or(arguments.json ? 0 : usualRows);
        limit > 0 && limit < jobs.size())
        jobs.resize(limit);

    const auto writeJson = [&](JsonWriter &json) {
        json.object([&] { json.key("jobs").objects(jobs, [&](const Job *job) { writeJobFields(json, *job); }); });
    };
    console.answer(writeJson, [&] {
        if (jobs.empty())
            return Document{Paragraph{cloud->allJobs().empty()
                                          ? Tr::tr("The case has no jobs. Import sacct's output, or pull from Slurm.")
                                          : Tr::tr("No job matches.")}};
        Table table{jobColumns()};
        const Time latest = cloud->defaultMoment();
        for (const Job *job : jobs)
            table.rows.push_back(jobRow(*job, latest, console.zone()));
        Document document{std::move(table)};
        if (std::ssize(jobs) < total)
            document.emplace_back(Paragraph{Tr::tr("%1 of %2 jobs. --limit 0 lists every one.")
                                                .arg(countText(std::ssize(jobs)), countText(total))});
        return document;
    });
    return Completion::Whole;
}

} // namespace fabricscope::cli
