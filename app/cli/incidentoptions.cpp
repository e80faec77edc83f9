#include "app/cli/commandline.h"
#include "workspace/exports.h"

namespace fabricscope::cli {

namespace {

template <class Enum>
std::map<std::string, Enum> byName(const QStringList &names, int from = 0, int count = -1)
{
    std::map<std::string, Enum> choices;
    for (const QString &name : names.mid(from, count))
        choices[name.toStdString()] = Enum(names.indexOf(name));
    return choices;
}

} // namespace

CLI::App &CommandLine::incidentCommand(const char *name, Run run, const QString &help)
{
    CLI::App &added = command(name, run, help);
    text(added, "--incident", m_arguments.incident, Tr::tr("As the incidents command lists it (default: the latest)"))
        ->type_name("ID");
    return added;
}

void CommandLine::addIncidents()
{
    Arguments &a = m_arguments;
    command("incidents", runIncidents, Tr::tr("List the case's incidents"));

    CLI::App &incident
        = incidentCommand("incident", runIncident, Tr::tr("Open, change or show an incident, with its timeline"));
    flag(incident, "--new", a.isNew, Tr::tr("Open another"));
    text(incident, "--title", a.changes.title, Tr::tr("The internal one"));
    text(incident, "--public-title", a.changes.publicTitle, Tr::tr("The one that tenants see"));
    number(incident, "--severity", a.changes.severity, Tr::tr("1 is the gravest"))->check(CLI::Range(1, 4));
    addWindow(incident);
    text(incident, "--scope", a.changes.scope,
         Tr::tr("Jobs, components and racks, with commas (default: the whole cloud)"));
    repeated(incident, "--owner", a.changes.owners, Tr::tr("Of server, fabric, scheduler, security or application"))
        ->type_name("LAYER=NAME");
    choice(incident, "--state", a.changes.state, byName<Incident::State>(stateNames()),
           Tr::tr("Resolved needs a verification"));
    choice(incident, "--cause", a.changes.cause, byName<int>(causeNames() << "unconfirmed"),
           Tr::tr("Confirm it, for tenants"));
    text(incident, "--verification", a.changes.verification, Tr::tr("What was run, and what it showed"));
    text(incident, "--detected", a.changes.detected, Tr::tr("Default: when it is opened"))->type_name("TIME");
    text(incident, "--scoped", a.changes.scoped, Tr::tr("Default: when it gets a scope"))->type_name("TIME");
    text(incident, "--closed", a.changes.closed, Tr::tr("Default: when it is closed"))->type_name("TIME");

    CLI::App &note = incidentCommand("note", runNote, Tr::tr("Add or change a note, decision or action"));
    text(note, "text", a.text, Tr::tr("What to record"));
    choice(note, "--kind", a.entryKind, byName<Entry::Kind>(entryKindNames(), 0, 3), Tr::tr("Default: note"));
    text(note, "--at", a.at, Tr::tr("When it happened (default: now)"))->type_name("TIME");
    repeated(note, "--for", a.tenants, Tr::tr("Show it in this tenant's exports"))
        ->type_name("TENANT")
        ->excludes(flag(note, "--internal", a.isInternal, Tr::tr("Show it to no tenant any more")));
    flag(note, "--remove", a.withdraw, Tr::tr("Its history stays"))
        ->needs(text(note, "--edit", a.entry, Tr::tr("Change this entry; with nothing else, show its history"))
                    ->type_name("ID"));

    CLI::App &pin = incidentCommand("pin", runPin, Tr::tr("Pin a chart, diff or comparison to the timeline"));
    choice(pin, "kind", a.entryKind, byName<Entry::Kind>(entryKindNames(), 3, 3), Tr::tr("What to pin"))->required();
    text(pin, "a", a.before, Tr::tr("A job or component; a version of a config; a node"))->required();
    text(pin, "b", a.after, Tr::tr("A signal, such as gpu.tensor; another version; its reference"));
    text(pin, "--text", a.text, Tr::tr("A caption"));
    text(pin, "--at", a.at, Tr::tr("Its place on the timeline"))->type_name("TIME");

    text(command("merge", runMerge, Tr::tr("Take in the incidents and entries of a colleague's copy")), "other",
         a.otherCase, Tr::tr("That case"))
        ->required();

    CLI::App &runbook = incidentCommand("runbook", runRunbook, Tr::tr("Walk the layers, and record how each did"));
    text(runbook, "--node", a.component, Tr::tr("Default: the nearest to the first suspect"))->type_name("NAME");
    CLI::Option *step = text(runbook, "--step", a.step, Tr::tr("Record this step"))->type_name("ID");
    choice(runbook, "--result", a.hasPassed, std::map<std::string, bool>{{"pass", true}, {"fail", false}},
           Tr::tr("Default: by the evidence"))
        ->needs(step);
    choice(runbook, "--decision", a.decision, byName<Decision>(decisionNames()), Tr::tr("Default: by the runbook"))
        ->needs(step);
    repeated(runbook, "--output", a.paths, Tr::tr("Import a command's output first"))->type_name("FILE");
    text(runbook, "--host", a.host, Tr::tr("The node that it is from"))->type_name("NAME");
}

void CommandLine::addExports()
{
    Arguments &a = m_arguments;
    CLI::App &exporting
        = incidentCommand("export", runExport, Tr::tr("Write a report that is safe to send to a tenant"));
    CLI::Option *tenant = repeated(exporting, "--tenant", a.tenants, Tr::tr("Whose"))->type_name("NAME");
    CLI::Option *output
        = text(exporting, "-o,--output", a.output, Tr::tr("A .html, .pdf, .md, .json or .csv file"))->type_name("FILE");
    CLI::Option *all
        = flag(exporting, "--all-affected", a.isForAll, Tr::tr("One file for each, in the folder that -o names"));
    choice(exporting, "--format", a.format, byName<ExportFormat>(exportEndings()),
           Tr::tr("Of those files (default: html)"))
        ->needs(all);
    flag(exporting, "--status", a.isStatus, Tr::tr("Print a short update for a chat"))->needs(tenant)->excludes(output);
    text(exporting, "--customer-timezone", a.customerZone,
         Tr::tr("Default: the site file's for the tenant, else --timezone"))
        ->type_name("ZONE");
    flag(exporting, "--strict", a.isStrict, Tr::tr("Stop rather than replace a name in a text"));

    text(incidentCommand("report", runReport, Tr::tr("Write the internal, unredacted report")), "-o,--output", a.output,
         Tr::tr("A .html, .pdf or .md file"))
        ->type_name("FILE")
        ->required();
    command("exports", runExports, Tr::tr("List what was exported, with hashes"));
    command("pseudonyms", runPseudonyms, Tr::tr("List the names behind the pseudonyms in exports"));

    EscalationRequest &e = a.escalation;
    CLI::App &escalate = incidentCommand("escalate", runEscalate, Tr::tr("Check, and write, a package for a vendor"));
    text(escalate, "-o,--output", a.output, Tr::tr("Without it, only the check is made"))->type_name("FILE.zip");
    choice(escalate, "--branch", e.branch, byName<Branch>(branchNames()), Tr::tr("Default: by the first suspect"));
    text(escalate, "--job", e.job, Tr::tr("Default: the worst hit"))->type_name("ID");
    text(escalate, "--node", e.node, Tr::tr("Default: the nearest to the first suspect"))->type_name("NAME");
    text(escalate, "--request", e.request, Tr::tr("What you want the vendor to do"));
    text(escalate, "--reproduction", e.reproduction, Tr::tr("How to make it happen"));
    flag(escalate, "--no-known-good", e.lacksKnownGood, Tr::tr("Declare that there is no node to compare with"));
    repeated(escalate, "--attach", e.attachments, Tr::tr("Text files, folders or archives"))->type_name("PATH");
    const std::map<std::string, Permit> permits = byName<Permit>(permitNames());
    escalate.add_option("--permit")
        ->description(Tr::tr("Leave these as they are").toStdString())
        ->delimiter(',')
        ->take_all()
        ->check(CLI::IsMember(permits))
        ->each([&e, permits](const std::string &name) { e.permits.insert(permits.at(name)); });
    flag(escalate, "--anyway", a.isForced, Tr::tr("Write it although something is missing"));
}

} // namespace fabricscope::cli
