#include "app/cli/commands.h"
#include "reports/casereport.h"

namespace fabricscope::cli {

Completion runInfo(const Arguments &arguments, Console &console)
{
    const Census census = takeCensus(*openCloud(arguments.casePath));
    const auto writeJson = [&](JsonWriter &json) {
        json.object([&] {
            json.field("nodes", census.nodes);
            json.field("gpus", census.gpus);
            json.field("adapters", census.adapters);
            json.field("switches", census.switches);
            json.field("links", census.links);
            json.field("jobs", census.jobs);
            json.field("series", census.series);
            json.field("samples", census.samples);
            json.field("forwarding_tables", census.forwardingTables);
            json.field("reservations", census.reservations);
            json.field("skipped", census.skipped);
            json.field("unmatched", census.unmatched);
            json.field("from", census.span ? std::optional(census.span->from) : std::nullopt);
            json.field("to", census.span ? std::optional(census.span->to) : std::nullopt);
        });
    };
    console.answer(writeJson, [&] { return Document{censusFacts(census, console.zone())}; });
    return Completion::Whole;
}

} // namespace fabricscope::cli
