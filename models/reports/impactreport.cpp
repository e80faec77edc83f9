#include "reports/impactreport.h"

namespace fabricscope {

namespace {

QString effectText(Effect effect)
{
    return std::array{Tr::tr("confirmed"), Tr::tr("possible"), Tr::tr("none observed")}.at(
        static_cast<std::size_t>(effect));
}

QString hoursText(double hours)
{
    return hours > 0 ? QString::number(hours, 'f', 1) : QString();
}

std::vector<Text> someJobs(const QStringList &ids)
{
    constexpr qsizetype mostListed = 12;
    return ids.isEmpty() ? std::vector{Text(Tr::tr("none"))} : firstTextsOf(ids, mostListed, Text::Refers::Job);
}

} // namespace

QString reasonText(const JobImpact &impact)
{
    const std::array outcomes{Tr::tr("and suffered in step with it"), Tr::tr("and suffered, but has another suspect"),
                              Tr::tr("and suffered, but not in step with it"),
                              Tr::tr("and has too little telemetry to tell"), Tr::tr("and kept its pace")};
    return (impact.isSureUser ? Tr::tr("Used it, %1") : Tr::tr("May have used it, %1"))
        .arg(outcomes.at(static_cast<std::size_t>(impact.reason)));
}

Paragraph impactHeadline(const Impact &impact)
{
    if (impact.jobs.empty())
        return {Tr::tr("No job in the case depended on it in this window.")};
    const auto countOf = [&](Effect effect) { return impact.jobsWith(effect).size(); };
    double lost = 0;
    for (const JobImpact &each : impact.jobs)
        lost += each.effect() == Effect::Confirmed ? each.gpuHoursLost : 0;
    QString text = Tr::tr("Jobs affected: %1 confirmed, %2 possible, and %3 with no impact observed.")
                       .arg(countOf(Effect::Confirmed))
                       .arg(countOf(Effect::Possible))
                       .arg(countOf(Effect::NoneObserved));
    if (lost > 0)
        text += ' ' + Tr::tr("The confirmed ones lost %1 GPU-hours.").arg(hoursText(lost));
    return {text,
            countOf(Effect::Confirmed) > 0      ? Tone::Alarm
                : countOf(Effect::Possible) > 0 ? Tone::Warning
                                                : Tone::Plain};
}

Table impactTable(const Impact &impact)
{
    Table table{{{Tr::tr("Job")},
                 {Tr::tr("Tenant")},
                 {Tr::tr("GPUs"), true},
                 {Tr::tr("Impact")},
                 {Tr::tr("GPU-hours lost"), true},
                 {Tr::tr("Why")}}};
    for (const JobImpact &each : impact.jobs) {
        table.rows.push_back({Text(each.job.id, Text::Refers::Job), each.job.tenant(), countCell(each.job.gpuCount),
                              effectText(each.effect()), hoursText(each.gpuHoursLost), reasonText(each)});
    }
    return table;
}

Document impactDetails(const Inventory &inventory, const Impact &impact)
{
    Facts who;
    who.add(Tr::tr("Confirmed"), textsOf(impact.tenantsWith(Effect::Confirmed)));
    who.add(Tr::tr("Possible"), textsOf(impact.tenantsWith(Effect::Possible)));
    who.add(Tr::tr("Reservations"), textsOf(impact.reservations));
    const Removal &removal = impact.removal;
    Facts without;
    without.add(Tr::tr("Interrupted"), someJobs(removal.interrupted));
    without.add(Tr::tr("Rerouted"), someJobs(removal.rerouted));
    without.add(Tr::tr("GPUs left"),
                Tr::tr("%1 of %2")
                    .arg(countText(static_cast<std::int64_t>(inventory.gpus.size() - removal.gpusLost)),
                         countText(std::ssize(inventory.gpus))));
    if (removal.thinnestSwitch)
        without.add(Tr::tr("Uplinks left"),
                    Tr::tr("%1 of %2 on %3")
                        .arg(removal.uplinksLeft)
                        .arg(removal.uplinksBefore)
                        .arg(inventory.name(removal.thinnestSwitch)));
    Document document{Heading{Tr::tr("If it is taken out")}, without};
    if (!who.facts.empty())
        document.insert(document.begin(), {Heading{Tr::tr("Tenants")}, who});
    return document;
}

} // namespace fabricscope
