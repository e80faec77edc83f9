#include "reports/daily/rulereport.h"

#include "reports/daily/filedreport.h"

namespace fabricscope {

QString conditionOf(const Catalogue &catalogue, WatchRule rule)
{
    const SignalId id = catalogue.find(rule.signal);
    const Unit unit = id ? catalogue[id].unit : Unit::None;
    // As it is typed, or 20 ms would be changed to "30" and mean seconds.
    const auto levelText = [unit](double level) {
        return unit == Unit::Seconds ? QString::number(level) + " s" : valueText(level, unit);
    };
    const std::vector<FormField> fields = labelled(rule.fields(), {"aggregate", "window"});
    const QString text = (rule.side == WatchRule::Side::Above ? Tr::tr("%1, %2 over %3, above %4")
                                                              : Tr::tr("%1, %2 over %3, below %4"))
                             .arg(id ? catalogue[id].title : rule.signal, shownText(fields[0], {}), fields[1].text({}),
                                  levelText(rule.warning.value_or(rule.critical.value_or(0))));
    return !rule.critical ? text
        : rule.warning    ? Tr::tr("%1 (critical: %2)").arg(text, levelText(*rule.critical))
                          : Tr::tr("%1 (critical)").arg(text);
}

Table ruleTable(const Catalogue &catalogue, const std::vector<WatchRule> &rules)
{
    Table table = tableOf(rules, {"enabled", "name", "scope"}, {});
    table.columns.push_back({Tr::tr("Fires on")});
    for (std::size_t i = 0; i < rules.size(); ++i)
        table.rows[i].emplace_back(conditionOf(catalogue, rules[i]));
    return table;
}

Document previewOf(const Cloud &cloud, const WatchRule &rule, const std::vector<Firing> &firings, const QTimeZone &zone)
{
    constexpr std::size_t most = 50;
    const SignalId signal = cloud.catalogue().find(rule.signal);
    if (firings.empty())
        return {Paragraph{cloud.telemetry().measures(signal, componentsOf(cloud, rule, cloud.defaultMoment()))
                              ? Tr::tr("It would not have fired.")
                              : Tr::tr("The case has no readings of that signal there.")}};
    Table table{{{Tr::tr("Component")},
                 {Tr::tr("From")},
                 {Tr::tr("For", "how long")},
                 {Tr::tr("Worst"), true},
                 {Tr::tr("Severity")}}};
    for (const Firing &each : firings | std::views::take(most))
        table.rows.push_back({{cloud.inventory().name(each.component), Text::Refers::Component},
                              localText(each.during.from, zone, "d MMM HH:mm:ss"),
                              durationText(each.during.length()),
                              valueText(each.worst, cloud.catalogue()[signal].unit),
                              each.severity == Severity::Critical ? Tr::tr("critical") : Tr::tr("warning")});
    return {Paragraph{firings.size() == 1 ? Tr::tr("It would have fired once.")
                                          : Tr::tr("It would have fired %1 times.").arg(firings.size()),
                      Tone::Warning},
            table};
}

} // namespace fabricscope
