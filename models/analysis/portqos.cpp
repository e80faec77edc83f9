#include "analysis/portqos.h"

#include "analysis/drift/history.h"

namespace fabricscope {

bool PortQos::hasPfc(const QString &filter) const
{
    const QString priorities = toQString(settings[static_cast<std::size_t>(config::RoceSetting::Pfc)]);
    const bool isOn = std::ranges::any_of(priorities, [](QChar c) { return c.isDigit(); });
    if (filter.size() == 1 && filter >= "0" && filter <= "7")
        return priorities.contains(filter);
    if (!QStringList{"", "on", "off"}.contains(filter))
        refuse(Tr::tr("Filter by a priority from 0 to 7, or by on or off."));
    return filter.isEmpty() || isOn == (filter == "on");
}

std::vector<PortQos> findPortQos(const Cloud &cloud, Time moment, DeviceId only)
{
    const Inventory &inventory = cloud.inventory();
    std::map<PortId, PortQos> byPort;
    for (const ConfigFile &file : cloud.configs().files()) {
        const ConfigVersion *version = file.currentAt(moment);
        const DeviceId device = ownerOfConfig(inventory, file.device).device();
        if (!version || !device || (only && device != only))
            continue;
        const config::RoceConfig roce(*cloud.configs().treeOf(*version));
        for (const PortId port : inventory.devices[device].ports) {
            if (!port || inventory.ports[port].label.isEmpty())
                continue;
            // A device's files each say a part.
            PortQos &qos = byPort.try_emplace(port, PortQos{port}).first->second;
            const config::RoceSettings &stated = roce.of(inventory.ports[port].label.toStdString());
            for (std::size_t i = 0; i < stated.size(); ++i) {
                if (!stated.at(i).empty())
                    std::tie(qos.settings.at(i), qos.source) = std::pair(stated.at(i), version->batch);
            }
        }
    }
    std::vector<Component> ports;
    std::ranges::copy(byPort | std::views::keys, std::back_inserter(ports));
    const TimeRange recent{moment - std::chrono::minutes(5), moment};
    for (std::size_t i = 0; i < PortQos::signalKeys.size() && !ports.empty(); ++i) {
        for (const Trace &trace :
             cloud.telemetry().read(cloud.catalogue().find(PortQos::signalKeys.at(i)), ports, recent))
            byPort.at(trace.component.port()).rates.at(i) = meanOf(trace.samples, recent);
    }
    std::vector<PortQos> all;
    std::ranges::move(byPort | std::views::values, std::back_inserter(all));
    return all;
}

} // namespace fabricscope
