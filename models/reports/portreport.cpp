#include "reports/portreport.h"

#include <cmath>

namespace fabricscope {

using config::RoceSetting;

Table portTable(const Cloud &cloud, const std::vector<PortQos> &ports, const QString &pfcFilter)
{
    constexpr std::array shown{RoceSetting::Pfc, RoceSetting::Mtu, RoceSetting::Speed};
    Table table{{{Tr::tr("Port")}}};
    for (const RoceSetting setting : shown)
        table.columns.push_back({titleOf(setting)});
    for (const char16_t *key : PortQos::signalKeys)
        table.columns.push_back({cloud.catalogue()[cloud.catalogue().find(key)].title, true});
    for (const PortQos &qos : ports) {
        if (!qos.hasPfc(pfcFilter))
            continue;
        std::vector<Text> &row
            = table.rows.emplace_back(1, Text(cloud.inventory().name(qos.port), Text::Refers::Component));
        for (const RoceSetting setting : shown)
            row.emplace_back(toQString(qos.settings.at(static_cast<std::size_t>(setting))));
        for (const double rate : qos.rates)
            row.emplace_back(valueText(rate, Unit::PerSecond));
    }
    return table;
}

Facts qosFacts(const Cloud &cloud, const PortQos &qos)
{
    constexpr qsizetype longest = 80; // a whole map is for the Drift view
    Facts facts;
    for (std::size_t i = 0; i < qos.settings.size(); ++i) {
        const QString text = toQString(qos.settings.at(i)).simplified();
        facts.add(titleOf(RoceSetting(i)), text.size() > longest ? text.left(longest) + "…" : text);
    }
    for (std::size_t i = 0; i < qos.rates.size(); ++i) {
        if (!std::isnan(qos.rates.at(i)))
            facts.add(cloud.catalogue()[cloud.catalogue().find(PortQos::signalKeys.at(i))].title,
                      valueText(qos.rates.at(i), Unit::PerSecond));
    }
    return facts;
}

} // namespace fabricscope
