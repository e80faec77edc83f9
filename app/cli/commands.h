#pragma once

#include "app/cli/console.h"
#include "workspace/cases.h"

// Each throws Failure where it refuses or fails.
namespace fabricscope::cli {

Completion runImport(const Arguments &arguments, Console &console);
Completion runPull(const Arguments &arguments, Console &console);
Completion runRecord(const Arguments &arguments, Console &console);
Completion runSources(const Arguments &arguments, Console &console);
Completion runPorts(const Arguments &arguments, Console &console);
Completion runInfo(const Arguments &arguments, Console &console);
Completion runEvidence(const Arguments &arguments, Console &console);
Completion runRemove(const Arguments &arguments, Console &console);
Completion runJobs(const Arguments &arguments, Console &console);
Completion runJob(const Arguments &arguments, Console &console);
Completion runDiagnose(const Arguments &arguments, Console &console);
Completion runImpact(const Arguments &arguments, Console &console);
Completion runCompare(const Arguments &arguments, Console &console);
Completion runPath(const Arguments &arguments, Console &console);
Completion runSeries(const Arguments &arguments, Console &console);
Completion runFind(const Arguments &arguments, Console &console);
Completion runEvents(const Arguments &arguments, Console &console);
Completion runChanges(const Arguments &arguments, Console &console);
Completion runDot(const Arguments &arguments, Console &console);
Completion runSalvage(const Arguments &arguments, Console &console);
Completion runClock(const Arguments &arguments, Console &console);
Completion runDiff(const Arguments &arguments, Console &console);
Completion runDrift(const Arguments &arguments, Console &console);
Completion runConfigs(const Arguments &arguments, Console &console);
Completion runTag(const Arguments &arguments, Console &console);
Completion runAccept(const Arguments &arguments, Console &console);
Completion runIncidents(const Arguments &arguments, Console &console);
Completion runIncident(const Arguments &arguments, Console &console);
Completion runNote(const Arguments &arguments, Console &console);
Completion runPin(const Arguments &arguments, Console &console);
Completion runMerge(const Arguments &arguments, Console &console);
Completion runRunbook(const Arguments &arguments, Console &console);
Completion runExport(const Arguments &arguments, Console &console);
Completion runExports(const Arguments &arguments, Console &console);
Completion runPseudonyms(const Arguments &arguments, Console &console);
Completion runReport(const Arguments &arguments, Console &console);
Completion runEscalate(const Arguments &arguments, Console &console);
Completion runCapacity(const Arguments &arguments, Console &console);
Completion runPrepare(const Arguments &arguments, Console &console);
Completion runReview(const Arguments &arguments, Console &console);
Completion runFollowUp(const Arguments &arguments, Console &console);
Completion runRetention(const Arguments &arguments, Console &console);
Completion runBaseline(const Arguments &arguments, Console &console);
Completion runChange(const Arguments &arguments, Console &console);
Completion runVendorCase(const Arguments &arguments, Console &console);
Completion runEngineeringRecord(const Arguments &arguments, Console &console);
Completion runRule(const Arguments &arguments, Console &console);
Completion runWatch(const Arguments &arguments, Console &console);
Completion runMessages(const Arguments &arguments, Console &console);
Completion runDrain(const Arguments &arguments, Console &console);
Completion runResume(const Arguments &arguments, Console &console);
Completion runUndo(const Arguments &arguments, Console &console);
Completion runAudit(const Arguments &arguments, Console &console);
Completion runDemo(const Arguments &arguments, Console &console);

} // namespace fabricscope::cli
