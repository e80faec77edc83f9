#include "app/cli/commands.h"
#include "reports/fabricreport.h"

namespace fabricscope::cli {

Completion runDot(const Arguments &arguments, Console &console)
{
    const auto cloud = openCloud(arguments.casePath);
    const QString dot = fabricAsDot(*cloud, console.time(arguments.at).value_or(cloud->defaultMoment()));
    if (arguments.json)
        console.answer([&](JsonWriter &json) { json.object([&] { json.field("dot", dot); }); }, {});
    else
        Console::print(dot);
    return Completion::Whole;
}

} // namespace fabricscope::cli
