#include "app/cli/commands.h"
#include "app/cli/jsonfields.h"
#include "reports/portreport.h"

namespace fabricscope::cli {

Completion runPorts(const Arguments &arguments, Console &console)
{
    static constexpr std::array settings{"pfc", "mtu", "qos_map", "ecn", "watchdog", "fec", "speed"};
    static constexpr std::array rates{"pauses_sent", "pauses_received", "ecn_marked", "queue_drops"};
    const auto cloud = openCloud(arguments.casePath);
    std::vector<PortQos> ports = findPortQos(*cloud, console.time(arguments.at).value_or(cloud->defaultMoment()));
    std::erase_if(ports, [&](const PortQos &qos) { return !qos.hasPfc(arguments.pfc); });
    const auto writePort = [&](JsonWriter &json, const PortQos &qos) {
        json.field("port", cloud->inventory().name(qos.port));
        for (std::size_t i = 0; i < settings.size(); ++i)
            json.field(settings.at(i), unlessEmpty(toQString(qos.settings.at(i))));
        for (std::size_t i = 0; i < rates.size(); ++i)
            json.field(rates.at(i), ifFinite(qos.rates.at(i)));
    };
    console.answer(
        [&](JsonWriter &json) {
            json.object([&] { json.key("ports").objects(ports, [&](const PortQos &qos) { writePort(json, qos); }); });
        },
        [&] {
            return orElse(portTable(*cloud, ports, {}),
                          Tr::tr("The case has no such port of an Ethernet switch with a config."));
        });
    return Completion::Whole;
}

} // namespace fabricscope::cli
