#include "items/jobrows.h"

#include "reports/jobreport.h"

namespace fabricscope {

namespace {

/// In the order of jobColumns().
RowModel::SortKey sortKeyOf(const Job &job, int column, Time latest)
{
    switch (column) {
    case 0:
        return {static_cast<double>(jobNumber(job.id)), job.id};
    case 1:
        return {0, job.name};
    case 2:
        return {0, job.tenant()};
    case 3:
        return {0, job.user};
    case 4:
        return {static_cast<double>(job.state)};
    case 5:
        return {static_cast<double>(job.nodeCount.value_or(-1))};
    case 6:
        return {static_cast<double>(job.gpuCount.value_or(-1))};
    case 7:
        return {secondsOf(job.start.value_or(Time()).time_since_epoch())};
    case 8:
        return {secondsOf(runTimeOf(job, latest).value_or(Duration(-1)))};
    default:
        return {0, job.nodeList};
    }
}

} // namespace

RowModel::Rows jobRows(const std::shared_ptr<const Cloud> &cloud, const std::vector<const Job *> &jobs,
                       const QTimeZone &zone)
{
    const Time latest = cloud->defaultMoment();
    return {jobColumns(), jobs.size(),
            [cloud, jobs, latest, zone](std::size_t row) { return jobRow(*jobs[row], latest, zone); },
            [jobs, latest](std::size_t row, int column) { return sortKeyOf(*jobs[row], column, latest); }};
}

RowModel::Rows linkRows(const std::shared_ptr<const Cloud> &cloud, const std::shared_ptr<const JobOverview> &overview)
{
    const auto make
        = [cloud, overview](std::size_t row) { return linkRow(cloud->inventory(), overview->path.links[row]); };
    const auto sortKey = [cloud, overview](std::size_t row, int column) -> RowModel::SortKey {
        // The links come in order of their lower ports.
        const UsedLink &link = overview->path.links[row];
        const std::array numbers{static_cast<double>(row), 0.0, static_cast<double>(link.certainty), link.share,
                                 static_cast<double>(link.otherJobs.size())};
        return {numbers.at(static_cast<std::size_t>(column)),
                column == 1 ? cloud->inventory().name(link.upper) : QString()};
    };
    return {linkColumns(), overview->path.links.size(), make, sortKey};
}

} // namespace fabricscope
