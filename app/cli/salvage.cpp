#include "app/cli/commands.h"

namespace fabricscope::cli {

Completion runSalvage(const Arguments &arguments, Console &console)
{
    const Salvaged salvaged = salvageInto(arguments.output, arguments.casePath);
    console.answer(
        [&](JsonWriter &json) {
            json.object([&] {
                json.field("incidents", std::int64_t{salvaged.incidents});
                json.field("entries", std::int64_t{salvaged.entries});
                json.field("rows", std::int64_t{salvaged.rows});
                json.field("broken_rows", std::int64_t{salvaged.brokenRows});
                json.field("lost_pages", salvaged.hasLostPages);
            });
        },
        [&] { return Document{Paragraph{salvaged.text(arguments.output)}}; });
    return salvaged.isWhole() ? Completion::Whole : Completion::Partial;
}

} // namespace fabricscope::cli
