#include "app/cli/commandline.h"

namespace fabricscope::cli {

void CommandLine::addQuestions()
{
    Arguments &a = m_arguments;
    command("info", runInfo, Tr::tr("Count what a case holds"));

    CLI::App &evidence = command("evidence", runEvidence, Tr::tr("List what was imported or pulled"));
    flag(evidence, "--skipped", a.skipped, Tr::tr("List the records that could not be read"))
        ->excludes(
            flag(evidence, "--unmatched", a.unmatched, Tr::tr("List the names that could not be tied to a thing")));

    CLI::App &jobs = command("jobs", runJobs, Tr::tr("List jobs"));
    texts(jobs, "filter", a.filter, Tr::tr("Words, or terms such as tenant:NAME state:running node:NAME 'gpus>=64'"));
    text(jobs, "--at", a.at, Tr::tr("Only those running then"))->type_name("TIME");
    number(jobs, "--limit", a.limit, Tr::tr("At most this many; 0 for all (default: 50, or all with --json)"));

    CLI::App &job = command("job", runJob, Tr::tr("Show a job's nodes and the links that its traffic can cross"));
    text(job, "id", a.job, Tr::tr("123, 123_4 or 123+1"))->required();
    addRouting(job);
    flag(job, "--cross-rail", a.crossRail, Tr::tr("Include traffic between different rails"));
    flag(job, "--all-links", a.allLinks, Tr::tr("List every link; --json always does"));

    CLI::App &diagnose
        = command("diagnose", runDiagnose, Tr::tr("Say whether a job slowed, hung or failed, and what may be why"));
    text(diagnose, "--job", a.job, Tr::tr("123, 123_4 or 123+1"))->type_name("ID")->required();
    addRouting(diagnose);
    flag(diagnose, "--cross-rail", a.crossRail, Tr::tr("Include traffic between different rails"));

    CLI::App &path = command("path", runPath, Tr::tr("Trace the path between two adapters"));
    texts(path, "ends", a.endpoints, Tr::tr("FROM and TO, such as gpu-017/mlx5_4"));
    text(path, "--pairs", a.pairsFile, Tr::tr("A FROM and a TO on each line; - for standard input"))->type_name("FILE");
    addRouting(path);

    CLI::App &series = command("series", runSeries, Tr::tr("Show a component and its telemetry"));
    text(series, "component", a.component, Tr::tr("Any of its names"));
    flag(series, "--raw", a.raw, Tr::tr("Samples as they were imported"));
    text(series, "--metric", a.metric, Tr::tr("Only this metric, raw; the component is then optional"))
        ->type_name("NAME");
    addWindow(series);
}

void CommandLine::addSurveys()
{
    Arguments &a = m_arguments;
    CLI::App &find = command("find", runFind, Tr::tr("Find jobs, tenants and components"));
    texts(find, "text", a.filter, Tr::tr("Part of any name, a host list or a log line"))->required();
    number(find, "--limit", a.limit, Tr::tr("At most this many (default: 50)"));

    CLI::App &events
        = command("events", runEvents, Tr::tr("List job starts and ends, Xids, link changes, alerts and notes"));
    text(events, "subject", a.subject, Tr::tr("A job or component (default: the whole cloud)"));

    CLI::App &compare = command("compare", runCompare, Tr::tr("Set a node against a known-good one"));
    text(compare, "node", a.component, Tr::tr("Any of its names"))->required();
    text(compare, "--with", a.reference,
         Tr::tr("A node; peers; golden; or --with=-1h for its own past (default: one is chosen)"))
        ->type_name("NODE");
    flag(compare, "--distributions", a.listsDistributions, Tr::tr("Also list p50, p95 and p99 of every signal"));
    addWindow(compare);

    CLI::App &impact = command("impact", runImpact,
                               Tr::tr("List the jobs and tenants that depended on a component, and what it cost them"));
    text(impact, "component", a.component, Tr::tr("A GPU, node, link, switch, rack or storage service"))->required();
    addWindow(impact);
    addRoutingMode(impact);

    CLI::App &ports
        = command("ports", runPorts, Tr::tr("List Ethernet ports with their QoS settings and queue counters"));
    text(ports, "--pfc", a.pfc, Tr::tr("Only those with PFC on this priority, or with it on or off"))
        ->type_name("0-7|on|off");
    text(ports, "--at", a.at, Tr::tr("The moment asked about"))->type_name("TIME");

    addWindow(command("changes", runChanges, Tr::tr("Compare the cabling, routes and allocations of two moments")));
    text(command("dot", runDot, Tr::tr("Print the cabling as a Graphviz graph")), "--at", a.at,
         Tr::tr("The moment asked about"))
        ->type_name("TIME");
}

} // namespace fabricscope::cli
