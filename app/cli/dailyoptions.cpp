#include "analysis/daily/plans.h"
#include "analysis/daily/watchrule.h"
#include "app/cli/commandline.h"
#include "reports/daily/filedreport.h"

namespace fabricscope::cli {

template <class Record>
CLI::App &CommandLine::filedCommand(const char *name, Run run, const QString &help)
{
    Arguments &a = m_arguments;
    CLI::App &added = command(name, run, help);
    CLI::Option *id = text(added, "id", a.daily.id, Tr::tr("As it is listed; its start will do"));
    if constexpr (std::is_same_v<Record, FollowUp>) {
        id->required();
    } else {
        flag(added, "--new", a.isNew, Tr::tr("Add one"))->excludes(id);
        flag(added, "--remove", a.withdraw, Tr::tr("Take it out"))->needs(id);
    }
    for (Record blank; const FormField &field : labelled(blank.fields())) {
        const std::string key = field.key;
        added
            .add_option_function<std::string>(
                "--" + key, [&a, key](const std::string &value) { a.daily.fields[key] = toQString(value); },
                (field.label + ". " + field.hint).toStdString())
            ->type_name(field.choices().isEmpty() ? "TEXT" : field.choices().join('|').toStdString());
    }
    return added;
}

void CommandLine::addReview()
{
    Arguments &a = m_arguments;
    addWindow(command("review", runReview, Tr::tr("List what changed since the window before, weightiest first")));
    CLI::App &followUp
        = filedCommand<FollowUp>("follow-up", runFollowUp, Tr::tr("Show an exception, or say who looks into it"));
    addWindow(followUp);
    flag(followUp, "--open-incident", a.daily.opensIncident, Tr::tr("Make it an incident"));
    text(command("retention", runRetention, Tr::tr("Show or set for how long a case keeps its samples")), "--keep",
         a.daily.retention, Tr::tr("Such as 14d, or off. Older samples are deleted at once"))
        ->type_name("DURATION");

    CLI::App &baseline
        = command("baseline", runBaseline, Tr::tr("List baselines, save one, or set a window against one"));
    CLI::Option *name = text(baseline, "name", a.daily.id, Tr::tr("The baseline"));
    addWindow(baseline);
    CLI::Option *save = flag(baseline, "--save", a.daily.saves, Tr::tr("Save the window under that name"))->needs(name);
    number(baseline, "--variance", a.daily.variance, Tr::tr("How many percent a level may differ"))
        ->capture_default_str()
        ->needs(save);
    text(baseline, "-o,--output", a.output, Tr::tr("Export it"))->type_name("FILE")->needs(name);
    text(baseline, "--import", a.daily.file, Tr::tr("Add one that was exported"))->type_name("FILE")->excludes(save);
    flag(baseline, "--remove", a.withdraw, Tr::tr("Take it out"))->needs(name)->excludes(save);

    text(filedCommand<ChangeRecord>("change", runChange, Tr::tr("Plan a change or a failure drill, and measure it")),
         "--as-baseline", a.daily.baseline, Tr::tr("Save the time after it as a baseline"))
        ->type_name("NAME");
    filedCommand<VendorCase>("vendor-case", runVendorCase, Tr::tr("Keep track of a case with a vendor"));
    text(command("engineering-record", runEngineeringRecord, Tr::tr("Write the cloud's record as text files, for git")),
         "-o,--output", a.output, Tr::tr("Where to"))
        ->type_name("FOLDER")
        ->required();
}

void CommandLine::addWatch()
{
    Arguments &a = m_arguments;
    CLI::App &rule = filedCommand<WatchRule>("rule", runRule,
                                             Tr::tr("List or change rules, and see what one would have fired on"));
    flag(rule, "--preview", a.daily.onlyPreviews, Tr::tr("Keep nothing"));
    addWindow(rule);
    CLI::App &watch = command("watch", runWatch, Tr::tr("Pull, apply the rules and notify, until Ctrl+C"));
    text(watch, "--sources", a.sourcesFile, Tr::tr("With the destinations under notify"))->type_name("FILE");
    text(watch, "--for", a.followFor, Tr::tr("Stop after this long; 0 looks once"))->type_name("DURATION");
    text(command("messages", runMessages, Tr::tr("List notifications, the undelivered first")), "--discard", a.daily.id,
         Tr::tr("Give one up"))
        ->type_name("ID");

    for (const auto &[name, alias, run, help] :
         {std::tuple("drain", "cordon", &runDrain, Tr::tr("Let no new job start on a node")),
          {"resume", "uncordon", runResume, Tr::tr("Put a drained node back")},
          {"undo", "", runUndo, Tr::tr("Take back a drain or resume of the last five minutes")}}) {
        CLI::App &action = command(name, run, help);
        if (*alias != 0)
            action.alias(alias);
        text(action, "node", a.component, Tr::tr("As its scheduler knows it"))->required();
        text(action, "--sources", a.sourcesFile, Tr::tr("In which its scheduler has an operator"))
            ->type_name("FILE")
            ->required();
        text(action, run == runResume ? "--checked" : "--reason", a.reason,
             run == runResume ? Tr::tr("Which recovery check it passed")
                              : Tr::tr("For the scheduler and the audit log"));
        text(action, "--approve", a.daily.approval, Tr::tr("Act. Without this, it shows the impact and gives the code"))
            ->type_name("CODE");
    }
    command("audit", runAudit, Tr::tr("List the actions that were approved, and what came of each"));
}

} // namespace fabricscope::cli
