#include "app/cli/commands.h"
#include "app/cli/jsonfields.h"
#include "casefile/userdata.h"
#include "reports/lanereport.h"
#include "workspace/board.h"

namespace fabricscope::cli {

Completion runEvents(const Arguments &arguments, Console &console)
{
    const std::vector<Event> events = withNotes(findScope(*openCloud(arguments.casePath), {arguments.subject}),
                                                Journal(readUserData(arguments.casePath)));
    const auto writeJson = [&](JsonWriter &json) {
        constexpr std::array kinds{"job_start", "job_end", "xid",         "link_down", "alert",
                                   "capture",   "note",    "errors_rise", "slowdown",  "config_change"};
        json.object([&] {
            json.key("events").objects(events, [&](const Event &event) {
                json.field("time", event.time);
                json.field("kind", kinds.at(static_cast<std::size_t>(event.kind)));
                json.field("component", unlessEmpty(event.key));
                json.field("text", event.text);
            });
        });
    };
    console.answer(writeJson, [&] {
        return orElse(eventTable(events, console.zone()), Tr::tr("The case shows no events of it."));
    });
    return Completion::Whole;
}

} // namespace fabricscope::cli
