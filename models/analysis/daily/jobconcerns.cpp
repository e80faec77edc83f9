#include "analysis/daily/concern.h"
#include "analysis/diagnosis/causewords.h"
#include "core/parallel.h"
#include "core/progress.h"
#include "core/text.h"
#include "evidence/jobfields.h"

namespace fabricscope {

namespace {

bool hasSuffered(const Pace &pace, TimeRange news)
{
    return pace.isDegraded()
        && (pace.timeLost(news) > Duration() || pace.isFromStart || (pace.failure && news.contains(*pace.failure)));
}

std::optional<Concern> concernOf(const Cloud &cloud, const Allocation &run)
{
    const auto diagnosis
        = std::make_shared<const Diagnosis>(diagnose(cloud, run, {.id = run.job.id, .listsOtherJobs = false}));
    const Pace &pace = diagnosis->pace;
    Concern concern{.kind = Concern::Kind::SlowJob,
                    .since = pace.onset,
                    .jobs = {run.job.id},
                    .gpus = run.job.gpuCount.value_or(0),
                    .diagnosis = diagnosis};
    if (!diagnosis->suspects.empty()) {
        const Suspect &suspect = diagnosis->suspects.front();
        concern.kind = Concern::Kind::Fault;
        concern.summary = statementOf(cloud.inventory(), suspect);
        concern.components = culpritsOf(suspect);
        concern.nextEvidence = nextCheckFor(cloud, suspect);
        for (const Symptom &symptom : suspect.symptoms) {
            if (symptom.statement.isEmpty())
                addOnce(concern.lanes, symptom.rule->signal.toString());
        }
        return concern;
    }
    if (pace.failure)
        return std::nullopt;
    concern.summary = pace.outcome == Outcome::Stalled
        ? Tr::tr("Job %1 stopped making progress, and nothing in the infrastructure explains it.").arg(run.job.id)
        : Tr::tr("Job %1 slowed by %2, and nothing in the infrastructure explains it.")
              .arg(run.job.id, percentText(1 - pace.slowed / pace.usual));
    concern.nextEvidence = Tr::tr("Ask %1 what changed in the job.").arg(run.job.tenant());
    return concern;
}

/// Jobs fail every day, so only more than usual is news.
void addFailures(const Cloud &cloud, const ReviewWindow &window, std::vector<Concern> &found)
{
    Concern concern{.kind = Concern::Kind::FailedJobs};
    double before = 0;
    for (const Job &job : cloud.jobsDuring(window.whole())) {
        if (!job.end || !window.whole().contains(*job.end) || !hasFailed(job.state))
            continue;
        if (*job.end < window.later.from) {
            ++before;
            continue;
        }
        concern.jobs.append(job.id);
        concern.gpus += job.gpuCount.value_or(0);
        concern.since = std::min(*job.end, concern.since.value_or(*job.end));
    }
    const double expected = before * fractionOf(window.later.length().count(), window.earlier.length().count());
    if (static_cast<double>(concern.jobs.size()) <= expected + 2 * std::sqrt(expected))
        return;
    concern.summary = counted(concern.jobs.size(), Tr::tr("%1 job failed, against %2 in as long before: %3."),
                              Tr::tr("%1 jobs failed, against %2 in as long before: %3."))
                          .arg(countText(std::llround(expected)), listBriefly(concern.jobs));
    concern.nextEvidence
        = "sacct -X -o JobID,State,ExitCode,NodeList -j " + shellWord(concern.jobs.mid(0, 10).join(','));
    found.push_back(std::move(concern));
}

} // namespace

void addJobConcerns(const Cloud &cloud, const ReviewWindow &window, std::vector<Concern> &found)
{
    std::vector<Allocation> runs;
    const std::optional<TimeRange> sampled = cloud.samples().span();
    for (Allocation &run : runsDuring(cloud, window.news())) {
        // Not further back, or a month's job would have its month read.
        run.window = {std::max(run.window.from, window.earlier.from), std::min(run.window.to, window.later.to)};
        if (sampled && sampled->overlaps(run.window))
            runs.push_back(std::move(run));
    }
    std::ranges::stable_sort(runs, std::greater<>(), [](const Allocation &run) { return run.nodes.size(); });
    std::vector<Pace> paces(runs.size());
    parallelFor(runs.size(), [&](std::size_t i) { paces[i] = findPace(cloud, runs[i]); });
    constexpr std::size_t mostDiagnosed = 24; // the largest; the others' faults still show in the signals
    std::vector<const Allocation *> diagnosed;
    Concern rest{.kind = Concern::Kind::SlowJob};
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (!hasSuffered(paces[i], window.news()))
            continue;
        if (diagnosed.size() < mostDiagnosed) {
            diagnosed.push_back(&runs[i]);
        } else if (!paces[i].failure) {
            rest.jobs.append(runs[i].job.id);
            rest.gpus += runs[i].job.gpuCount.value_or(0);
        }
    }
    if (!rest.jobs.isEmpty()) {
        rest.summary = Tr::tr("Smaller jobs slowed too, and were not diagnosed: %1.").arg(listBriefly(rest.jobs));
        rest.nextEvidence = "fabricscope-cli diagnose CASE --job " + shellWord(rest.jobs.front());
        found.push_back(rest);
    }
    std::vector<std::optional<Concern>> concerns(diagnosed.size());
    parallelFor(concerns.size(), [&](std::size_t i) { concerns[i] = concernOf(cloud, *diagnosed[i]); });
    for (std::optional<Concern> &concern : concerns) {
        if (concern)
            found.push_back(*std::move(concern));
    }
    addFailures(cloud, window, found);
}

} // namespace fabricscope
