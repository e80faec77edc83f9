#include "app/cli/commands.h"
#include "casefile/userdata.h"

namespace fabricscope::cli {

Completion runClock(const Arguments &arguments, Console &console)
{
    const Duration offset = orFail(readDuration(arguments.offset));
    const QString clock
        = findBatch(openCloud(arguments.casePath)->revision(), BatchId(arguments.evidenceNumbers.front())).clockName();
    writeClockOffset(arguments.casePath, clock, offset);
    const auto writeJson = [&](JsonWriter &json) {
        json.object([&] {
            json.field("source", clock);
            json.field("clock_offset", secondsOf(offset));
        });
    };
    console.answer(writeJson, [&] {
        return Document{
            Paragraph{Tr::tr("Times from %1 are now read with an offset of %2.").arg(clock, offsetText(offset))}};
    });
    return Completion::Whole;
}

} // namespace fabricscope::cli
