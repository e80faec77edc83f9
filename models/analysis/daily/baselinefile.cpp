#include "analysis/daily/baselinefile.h"

#include "core/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace fabricscope {

namespace {

constexpr const char *prefix = "baseline/";

} // namespace

QByteArray textOf(const Baseline &baseline)
{
    QJsonArray spreads;
    for (const Spread &each : baseline.spreads)
        spreads.append(QJsonObject{{"class", each.group},
                                   {"signal", each.signal},
                                   {"series", qint64{each.series}},
                                   {"p50", each.p50},
                                   {"p95", each.p95},
                                   {"p99", each.p99}});
    return QJsonDocument({{"fabricscope_baseline", 1},
                          {"name", baseline.name},
                          {"from", isoText(baseline.window.from)},
                          {"to", isoText(baseline.window.to)},
                          {"variance_percent", baseline.variancePercent},
                          {"nodes", qint64{baseline.nodeCount}},
                          {"placement", baseline.placement},
                          {"routing", baseline.routing},
                          {"versions", QJsonArray::fromStringList(baseline.versions)},
                          {"maintenance", QJsonArray::fromStringList(baseline.maintenance)},
                          {"levels", spreads}})
        .toJson();
}

Baseline baselineIn(const QByteArray &text)
{
    QJsonParseError problem;
    const QJsonObject fields = QJsonDocument::fromJson(text, &problem).object();
    if (problem.error != QJsonParseError::NoError)
        refuse(Tr::tr("This is not a baseline's JSON: %1.").arg(problem.errorString()));
    if (fields["fabricscope_baseline"] != 1)
        refuse(Tr::tr("This is not a baseline, or it is one of a newer Fabricscope."));
    const auto number = [](const QJsonValue &object, const char *key) {
        if (!object[key].isDouble())
            refuse(Tr::tr("The baseline lacks a number \"%1\".").arg(key));
        return object[key].toDouble();
    };
    TimeReader times(QTimeZone::utc());
    Baseline baseline{
        fields["name"].toString(),
        {orFail(times.readArgument(fields["from"].toString())), orFail(times.readArgument(fields["to"].toString()))},
        number(fields, "variance_percent"),
        fields["nodes"].toInteger(),
        fields["placement"].toString(),
        fields["routing"].toString(),
        fields["versions"].toVariant().toStringList(),
        fields["maintenance"].toVariant().toStringList()};
    for (const QJsonArray levels = fields["levels"].toArray(); const QJsonValue each : levels)
        baseline.spreads.push_back({each["class"].toString(), each["signal"].toString(), each["series"].toInteger(),
                                    number(each, "p50"), number(each, "p95"), number(each, "p99")});
    return baseline;
}

QString baselineEntryName(const QString &name)
{
    if (name.trimmed().isEmpty() || name.size() > 100)
        refuse(Tr::tr("A baseline needs a name, of 100 characters at most."));
    return prefix + name.trimmed();
}

std::pair<QString, QString> entryFor(const UserData &data, const Baseline &baseline)
{
    const QString name = baselineEntryName(baseline.name);
    const QString text = QString::fromUtf8(textOf(baseline));
    if (!(baseline.variancePercent >= 0))
        refuse(Tr::tr("The allowed variance cannot be below zero."));
    if (!data.value(name).isEmpty() && data.value(name) != text)
        refuse(Tr::tr("The case has a baseline \"%1\" already. Remove it, or choose another name.").arg(baseline.name));
    return {name, text};
}

std::vector<Baseline> baselinesIn(const UserData &data)
{
    std::vector<Baseline> baselines;
    for (auto row = data.lowerBound(prefix); row != data.end() && row.key().startsWith(prefix); ++row) {
        if (auto baseline = attempt([&] { return baselineIn(row->toUtf8()); }))
            baselines.push_back(*std::move(baseline));
    }
    return baselines;
}

Baseline findBaseline(const UserData &data, const QString &name)
{
    const QString text = data.value(baselineEntryName(name));
    if (text.isEmpty())
        refuse(Tr::tr("The case has no baseline \"%1\".").arg(name));
    return baselineIn(text.toUtf8());
}

} // namespace fabricscope
