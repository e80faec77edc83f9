#include "analysis/search.h"
#include "app/cli/commands.h"

#include <limits>

namespace fabricscope::cli {

Completion runFind(const Arguments &arguments, Console &console)
{
    constexpr std::size_t usualRows = 50;
    const auto cloud = openCloud(arguments.casePath);
    const std::size_t limit = arguments.limit.value_or(usualRows);
    const std::vector<Hit> hits = SearchIndex(*cloud).find(arguments.filter.join(' '),
                                                           limit > 0 ? limit : std::numeric_limits<std::size_t>::max());
    const auto writeJson = [&](JsonWriter &json) {
        constexpr std::array kinds{"job", "tenant", "component"};
        json.object([&] {
            json.key("hits").objects(hits, [&](const Hit &hit) {
                json.field("kind", kinds.at(static_cast<std::size_t>(hit.kind)));
                json.field("name", hit.name);
                json.field("detail", hit.detail);
            });
        });
    };
    console.answer(writeJson, [&] {
        Table table{{{Tr::tr("Name")}, {Tr::tr("What")}}};
        for (const Hit &hit : hits)
            table.rows.push_back({hit.name, hit.detail});
        return orElse(std::move(table), Tr::tr("Nothing matches."));
    });
    return Completion::Whole;
}

} // namespace fabricscope::cli
