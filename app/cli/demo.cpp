#include "app/cli/commands.h"
#include "core/text.h"

namespace fabricscope::cli {

Completion runDemo(const Arguments &arguments, Console &console)
{
    const DemoStory story = createDemo(arguments.casePath, arguments.demo, arguments.folder, Console::progress());
    const auto writeJson = [&](JsonWriter &json) {
        json.object([&] {
            json.field("case", arguments.casePath);
            json.field("slow_job", story.slowJob);
            json.field("culprits", story.culprits);
            json.field("onset", story.onset);
            json.field("gpu_hours_lost", story.lostToIncident);
            json.key("history").object([&] {
                json.field("from", story.history.from);
                json.field("to", story.history.to);
                json.key("gpu_hours").object([&] {
                    for (const auto &[category, hours] : story.lostInHistory)
                        json.field(category, hours);
                });
            });
        });
    };
    console.answer(writeJson, [&] {
        return Document{Paragraph{Tr::tr("%1 holds a simulated cloud of %2 GPUs. See how its largest job fares with:")
                                      .arg(arguments.casePath, countText(arguments.demo.gpus))},
                        Paragraph{QString("  fabricscope-cli diagnose %1 --job %2")
                                      .arg(shellWord(arguments.casePath), shellWord(story.slowJob))}};
    });
    return Completion::Whole;
}

} // namespace fabricscope::cli
