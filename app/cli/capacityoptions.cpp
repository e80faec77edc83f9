#include "analysis/capacity/hours.h"
#include "app/cli/commandline.h"

namespace fabricscope::cli {

void CommandLine::addCapacity()
{
    Arguments &a = m_arguments;
    Arguments::CapacityOptions &own = a.capacity;
    CLI::App &capacity
        = command("capacity", runCapacity,
                  Tr::tr("Say why a job cannot be placed, where GPU-hours go and what limits the cloud"));
    CLI::Option *job
        = text(capacity, "--job", a.job, Tr::tr("A job that waits; or describe a request with the options below"))
              ->type_name("ID");
    for (CLI::Option *option :
         {number(capacity, "--gpus", own.gpus, Tr::tr("How many GPUs"))->type_name("N"),
          number(capacity, "--per-node", own.gpusPerNode, Tr::tr("That many on each node"))->type_name("N"),
          flag(capacity, "--whole-nodes", own.wantsWholeNodes, Tr::tr("Only nodes that run nothing else")),
          choice(
              capacity, "--within", own.within,
              {{"leaf", Grouping::Leaf}, {"pod", Grouping::Pod}, {"rack", Grouping::Rack}, {"block", Grouping::Block}},
              Tr::tr("All in one of these")),
          text(capacity, "--type", own.typed.type, Tr::tr("Of GPU, such as h100")),
          text(capacity, "--gpu-memory", own.typed.gpuMemory, Tr::tr("At least this much on each GPU, such as 80G"))
              ->type_name("SIZE"),
          text(capacity, "--memory", own.typed.memory, Tr::tr("At least this much free on each node"))
              ->type_name("SIZE"),
          text(capacity, "--partition", own.typed.partition, Tr::tr("Or pool")),
          text(capacity, "--reservation", own.typed.reservation, Tr::tr("Run in this one")),
          text(capacity, "--duration", own.typed.duration,
               Tr::tr("Such as 12h; it must end before a reservation begins"))})
        option->excludes(job);
    CLI::Option *tenant = text(capacity, "--tenant", own.typed.tenant,
                               Tr::tr("Whose request it is, for its reservations; in a review, only its jobs"));
    text(capacity, "--at", a.at, Tr::tr("The moment asked about"))->type_name("TIME");
    text(capacity, "--by", own.by,
         Tr::tr("Group free GPUs by leaf, pod, rack, block, partition, type or node; or GPU-hours by tenant, cluster, "
                "week or job"));
    flag(capacity, "--review", own.isReview, Tr::tr("Answer all three questions, for a period"));
    addWindow(capacity);
    CLI::Option *category = text(capacity, "--category", own.category,
                                 Tr::tr("List the jobs behind one category of GPU-hours, such as idle"))
                                ->type_name(spentNames().join('|').toStdString());
    text(capacity, "--price", own.price, Tr::tr("Of a GPU-hour, such as $2.50"));
    CLI::Option *output
        = text(capacity, "-o,--output", a.output, Tr::tr("Write the review as .pdf, .html, .md or .csv"))
              ->type_name("FILE");
    CLI::Option *charts
        = text(capacity, "--charts", a.folder, Tr::tr("Write its charts as SVG, for slides"))->type_name("FOLDER");
    // A written review is of every tenant, and must not pass for that of one.
    for (CLI::Option *written : {output, charts})
        written->excludes(tenant)->excludes(category);

    CLI::App &prepare = command("prepare", runPrepare,
                                Tr::tr("Pull what a capacity review needs offline; by default, of the last 30 days"));
    addWindow(prepare);
    addSources(prepare);
}

} // namespace fabricscope::cli
