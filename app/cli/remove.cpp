#include "app/cli/commands.h"

namespace fabricscope::cli {

Completion runRemove(const Arguments &arguments, Console &console)
{
    std::vector<BatchId> batches;
    for (const std::int64_t number : arguments.evidenceNumbers)
        addOnce(batches, BatchId(number));
    removeEvidence(arguments.casePath, batches);
    console.answer(
        [&](JsonWriter &json) { json.object([&] { json.field("removed", std::int64_t{std::ssize(batches)}); }); },
        [&] {
            return Document{Paragraph{counted(batches.size(), Tr::tr("Removed %1 piece of evidence."),
                                              Tr::tr("Removed %1 pieces of evidence."))}};
        });
    return Completion::Whole;
}

} // namespace fabricscope::cli
