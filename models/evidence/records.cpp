#include "evidence/records.h"

#include <array>

namespace fabricscope {

QString standingName(Standing standing)
{
    constexpr std::array names{"observed", "intended", "golden", "inferred"};
    return names.at(static_cast<std::size_t>(standing));
}

QString settingText(TimeRange range)
{
    return QString("%1 %2").arg(msOf(range.from)).arg(msOf(range.to));
}

TimeRange rangeIn(const SettingRecord &setting)
{
    return {timeFromMs(setting.value.section(' ', 0, 0).toLongLong()),
            timeFromMs(setting.value.section(' ', 1).toLongLong())};
}

} // namespace fabricscope
