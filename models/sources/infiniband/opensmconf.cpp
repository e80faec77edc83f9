#include "core/patterns.h"
#include "core/text.h"
#include "sources/infiniband/readers.h"

namespace fabricscope {

void readOpensmConf(std::string_view text, Reading &reading)
{
    static const Pattern engineLine(R"((?m)^[ \t]*routing_engine[ \t]+([^\s,]+))");
    static const Pattern adaptiveEngine("^(ar_|dfp|kdor-hc)");
    static const Pattern adaptivePlugin(R"((?m)^[ \t]*event_plugin_name[ \t].*armgr)");
    static const Pattern turnedOff(R"((?m)^[ \t]*ar_mode[ \t]+[02]\s*$)");
    std::string_view engine;
    for (std::string_view rest = text; const auto match = engineLine.take(rest);)
        engine = (*match)[1];

    const bool isAdaptive = (adaptiveEngine.isIn(engine) && !turnedOff.isIn(text)) || adaptivePlugin.isIn(text);
    if ((engine.empty() || engine == "(null)") && !isAdaptive) {
        reading.info.notes.append(Tr::tr("It names no routing engine, and the default differs between OpenSM builds."));
        return;
    }
    reading.records.settings.push_back(
        {.kind = isAdaptive ? SettingRecord::Kind::AdaptiveRouting : SettingRecord::Kind::StaticRouting,
         .value = "opensm.conf (routing_engine " + toQString(engine) + ')'});
}

} // namespace fabricscope
