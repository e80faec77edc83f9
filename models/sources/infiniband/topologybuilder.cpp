#include "sources/infiniband/topologybuilder.h"

#include "core/text.h"

namespace fabricscope {

namespace {

void fillIn(CableEnd &end, const CableEnd &other)
{
    end.guid = end.guid == Guid::None ? other.guid : end.guid;
    end.lid = end.lid == Lid::None ? other.lid : end.lid;
}

bool isSamePort(const CableEnd &a, const CableEnd &b)
{
    return a.device == b.device && a.port == b.port;
}

} // namespace

TopologyBuilder::TopologyBuilder(Reading &reading)
    : m_reading(reading)
{
}

int TopologyBuilder::addDevice(DeviceKind kind, Guid guid, std::string_view description, Lid lid)
{
    auto &devices = m_reading.records.devices;
    int index = static_cast<int>(devices.size());
    if (guid != Guid::None)
        index = m_deviceByGuid.try_emplace(guid, index).first->second;
    if (std::cmp_equal(index, devices.size())) {
        devices.push_back({.kind = kind, .guid = guid});
        m_cableByPort.emplace_back();
    }
    DeviceRecord &device = devices[index];
    if (device.description.isEmpty())
        device.description = toQString(trimmed(description));
    if (kind == DeviceKind::Switch && device.lid == Lid::None)
        device.lid = lid;
    return index;
}

void TopologyBuilder::addCable(std::int64_t line, CableEnd near, CableEnd far, std::string_view rate)
{
    const auto slot = [this](const CableEnd &end) -> int & {
        auto &ports = m_cableByPort[end.device];
        ports.resize(std::max(ports.size(), static_cast<std::size_t>(end.port) + 1));
        return ports[end.port];
    };
    auto &cables = m_reading.records.cables;
    const int atNear = slot(near);
    const int atFar = slot(far);
    if (atNear != atFar || isSamePort(near, far)) {
        m_reading.skip(line,
                       Tr::tr("Another line cables one of these ports differently. If the file holds two captures, "
                              "import them separately."),
                       {});
    } else if (atNear == 0) {
        cables.push_back({near, far, toQString(rate)});
        slot(near) = static_cast<int>(cables.size());
        slot(far) = static_cast<int>(cables.size());
        ++m_oneSided;
    } else if (CableRecord &cable = cables[atNear - 1]; isSamePort(cable.a, far)) {
        fillIn(cable.a, far);
        fillIn(cable.b, near);
        --m_oneSided;
    }
}

void TopologyBuilder::finish()
{
    m_reading.info.records = static_cast<std::int64_t>(m_reading.records.cables.size());
    if (m_reading.info.records == 0 && !m_reading.firstSkipped())
        m_reading.reject(0,
                         Tr::tr("It lists no links, so discovery did not get past its own port. Run it on a host whose "
                                "port is active."));
}

std::optional<int> parsePortNumber(std::string_view text)
{
    const auto number = toInteger<std::uint8_t>(trimmed(text));
    return number && *number != ForwardingTable::noRoute ? std::optional<int>(*number) : std::nullopt;
}

Lid parseLid(std::string_view decimal)
{
    const Lid lid{toInteger<std::uint16_t>(decimal).value_or(0)};
    return lid <= Lid::LastUnicast ? lid : Lid::None;
}

} // namespace fabricscope
