#include "app/cli/filedcommand.h"
#include "workspace/daily/nodeactions.h"

namespace fabricscope::cli {

namespace {

Completion runAction(NodeVerb verb, const Arguments &arguments, Console &console)
{
    const NodeRequest request{verb, arguments.component, arguments.reason.trimmed()};
    if (arguments.daily.approval) {
        const AuditEntry entry
            = act(arguments.casePath, arguments.sourcesFile, request, *arguments.daily.approval, Console::progress());
        if (!entry.mayHaveActed())
            refuse(outcomeOf(entry).text);
        console.answer([&](JsonWriter &json) { json.object([&] { writeRecord(json, entry); }); },
                       [&] { return Document{outcomeOf(entry)}; });
        return entry.result == AuditEntry::Result::Verified ? Completion::Whole : Completion::Partial;
    }
    const Proposal proposal = proposeAction(arguments.casePath, arguments.sourcesFile, request, Console::progress());
    console.answer(
        [&](JsonWriter &json) {
            json.object([&] {
                json.field("node", proposal.action.node);
                json.field("state", proposal.state);
                json.field("jobs", proposal.action.jobs);
                json.field("tenants", proposal.action.tenants);
                json.field("refusals", proposal.refusals);
                json.field("code", proposal.code);
            });
        },
        [&] {
            Document document = proposalReport(proposal);
            if (proposal.refusals.isEmpty())
                document.emplace_back(
                    Paragraph{Tr::tr("Nothing was done. To approve this, add: --approve %1").arg(proposal.code)});
            return document;
        });
    return proposal.refusals.isEmpty() ? Completion::Whole : Completion::Nothing;
}

} // namespace

Completion runDrain(const Arguments &arguments, Console &console)
{
    return runAction(NodeVerb::Drain, arguments, console);
}

Completion runResume(const Arguments &arguments, Console &console)
{
    return runAction(NodeVerb::Resume, arguments, console);
}

Completion runUndo(const Arguments &arguments, Console &console)
{
    return runAction(NodeVerb::Undo, arguments, console);
}

Completion runAudit(const Arguments &arguments, Console &console)
{
    const std::vector<AuditEntry> all = filed<AuditEntry>(readUserData(arguments.casePath));
    return showList("actions", all, auditTable(all, console.zone()), console);
}

} // namespace fabricscope::cli
