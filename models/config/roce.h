#pragma once

#include "config/changes.h"

#include <array>
#include <map>

namespace fabricscope::config {

/// What the two ends of a link must agree on for RoCE to work well.
enum class RoceSetting { Pfc, Mtu, QosMap, Ecn, Watchdog, Fec, Speed };
constexpr std::size_t roceSettingCount = 7;

QString titleOf(RoceSetting setting);
Topic topicOf(RoceSetting setting);
/// Its values mean the same in every dialect. The others can be compared only within one.
bool isPortable(RoceSetting setting);

/// By RoceSetting. Empty where the config does not say, or says it in a way that is not understood.
using RoceSettings = std::array<std::string, roceSettingCount>;

/// By port, with presets such as NVUE's "roce mode lossless" expanded.
class RoceConfig
{
public:
    explicit RoceConfig(const Tree &tree);

    /// For any port that it does not name, those of the whole switch.
    const RoceSettings &of(std::string_view port) const;

private:
    RoceSettings m_ofSwitch;
    std::map<std::string, RoceSettings, std::less<>> m_ofPort;
};

} // namespace fabricscope::config
