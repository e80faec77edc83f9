#include "app/cli/commands.h"
#include "app/cli/jsonfields.h"
#include "reports/comparisonreport.h"

namespace fabricscope::cli {

Completion runCompare(const Arguments &arguments, Console &console)
{
    const auto cloud = openCloud(arguments.casePath);
    const Comparison comparison
        = compareNode(*cloud, arguments.component, arguments.reference, console.window(cloud->defaultWindow()));
    const auto writeJson = [&](JsonWriter &json) {
        const auto writeDifference = [&](const Difference &difference) {
            json.field("component", componentOf(comparison, difference.part));
            json.field("what", difference.what);
            json.field("value", unlessEmpty(difference.value));
            json.field("reference_value", unlessEmpty(difference.referenceValue));
        };
        json.object([&] {
            json.field("node", comparison.node);
            json.field("reference", unlessEmpty(comparison.reference));
            json.field("reason", comparison.reason);
            json.key("differences").objects(comparison.differences, writeDifference);
            json.key("faults").objects(comparison.faults, writeDifference);
        });
    };
    console.answer(writeJson, [&] {
        Document document{Heading{comparison.node}, comparisonHeadline(comparison),
                          Paragraph{comparison.reason, Tone::Quiet}};
        for (Table &table :
             std::array{differenceTable(comparison),
                        arguments.listsDistributions ? distributionTable(cloud->catalogue(), comparison) : Table()}) {
            if (!table.rows.empty())
                document.emplace_back(std::move(table));
        }
        return document;
    });
    return Completion::Whole;
}

} // namespace fabricscope::cli
