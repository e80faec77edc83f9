#include "app/cli/commandline.h"

namespace fabricscope::cli {

void CommandLine::addDrift()
{
    Arguments &a = m_arguments;
    CLI::App &diff = caselessCommand("diff", runDiff, Tr::tr("Compare two configs, or two folders of them"));
    text(diff, "a", a.before, Tr::tr("A file or folder; with --case, DEVICE or DEVICE@VERSION"))->required();
    text(diff, "b", a.after, Tr::tr("Likewise"))->required();
    text(diff, "--case", a.casePath, Tr::tr("Take both from this case"))->type_name("CASE");
    repeated(diff, "--ignore", a.ignored, Tr::tr("Set aside the changes that match this regular expression"))
        ->type_name("PATTERN");
    choice(diff, "--devices", a.devices,
           std::map<std::string, config::Devices>{{"same", config::Devices::Same},
                                                  {"different", config::Devices::Different}},
           Tr::tr("Of different devices, names and addresses are set aside (default: told from the configs)"));
    flag(diff, "--plan", a.plan, Tr::tr("Give the commands that turn A into B, and those that undo that"));

    CLI::App &drift
        = command("drift", runDrift, Tr::tr("List where configs and cabling differ from what they should be"));
    text(drift, "--work-list", a.output, Tr::tr("Also write the cabling findings as a spreadsheet"))
        ->type_name("FILE.csv");

    text(command("configs", runConfigs, Tr::tr("List the versions of each config")), "device", a.component,
         Tr::tr("Only this device's"));
    CLI::App &tag = command("tag", runTag, Tr::tr("Tag a version of a config; the tag golden marks it as such"));
    number(tag, "number", a.evidenceNumbers, Tr::tr("As the configs command lists it"))
        ->expected(1)
        ->allow_extra_args(false)
        ->required();
    text(tag, "tag", a.tag, Tr::tr("One word; without one, the tag is taken off"));

    CLI::App &accept = command("accept", runAccept, Tr::tr("Accept a known difference for a time"));
    text(accept, "finding", a.finding, Tr::tr("Its id, as drift lists it"))->required();
    text(accept, "--reason", a.reason, Tr::tr("Why it is meant"));
    text(accept, "--until", a.until, Tr::tr("When it counts again: a time, or a length such as 30d"))
        ->type_name("TIME");
    flag(accept, "--withdraw", a.withdraw, Tr::tr("Let it count again now"));

    for (CLI::App *each : {&drift, &accept}) {
        text(*each, "--at", a.at, Tr::tr("The moment asked about (default: the latest evidence)"))->type_name("TIME");
        text(*each, "--job", a.job, Tr::tr("Only what this job depends on, with RoCE settings checked along its path"))
            ->type_name("ID");
    }
}

} // namespace fabricscope::cli
