#include "app/cli/commands.h"
#include "app/cli/jsonfields.h"
#include "reports/fabricreport.h"

namespace fabricscope::cli {

Completion runChanges(const Arguments &arguments, Console &console)
{
    const auto cloud = openCloud(arguments.casePath);
    const Inventory &inventory = cloud->inventory();
    const TimeRange range = console.window({cloud->defaultWindow().from, cloud->defaultMoment()});
    const FabricChanges changes = compareMoments(*cloud, range.from, range.to);
    const auto writeJson = [&](JsonWriter &json) {
        constexpr std::array kinds{"added", "removed", "rate"};
        json.object([&] {
            json.field("from", range.from);
            json.field("to", range.to);
            json.key("links").objects(changes.links, [&](const LinkChange &link) {
                json.field("change", kinds.at(static_cast<std::size_t>(link.kind)));
                json.field("ends", namesOf(inventory, {link.a, link.b}));
                json.field("rate_before", unlessEmpty(link.rateBefore));
                json.field("rate_after", unlessEmpty(link.rateAfter));
            });
            json.field("rerouted", namesOf(inventory, {changes.rerouted.begin(), changes.rerouted.end()}));
            json.field("reallocated", namesOf(inventory, {changes.reallocated.begin(), changes.reallocated.end()}));
        });
    };
    console.answer(writeJson, [&] {
        Document document{Paragraph{rangeText(range, console.zone()) + ": " + summaryOf(changes) + '.'}};
        if (Table table = changesTable(inventory, changes, std::numeric_limits<std::size_t>::max());
            !table.rows.empty())
            document.emplace_back(std::move(table));
        return document;
    });
    return Completion::Whole;
}

} // namespace fabricscope::cli
