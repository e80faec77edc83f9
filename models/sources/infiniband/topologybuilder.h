#pragma once

#include "sources/reading.h"

#include <unordered_map>

namespace fabricscope {

/// Collects devices and cables from listings that name each device many times and each cable from both ends.
class TopologyBuilder
{
public:
    explicit TopologyBuilder(Reading &reading);

    /// Its index. What an earlier mention lacked is filled in. A device without a GUID is always new.
    int addDevice(DeviceKind kind, Guid guid, std::string_view description, Lid lid = Lid::None);
    void addCable(std::int64_t line, CableEnd near, CableEnd far, std::string_view rate);

    /// How many cables were listed from one end only.
    std::int64_t oneSidedCables() const { return m_oneSided; }
    /// Records are cables; a topology without any is refused.
    void finish();

private:
    Reading &m_reading;
    std::unordered_map<Guid, int> m_deviceByGuid;
    std::vector<std::vector<int>> m_cableByPort; // for each device; zero for none, else one past the index
    std::int64_t m_oneSided = 0;
};

std::optional<int> parsePortNumber(std::string_view text);
Lid parseLid(std::string_view decimal);

} // namespace fabricscope
