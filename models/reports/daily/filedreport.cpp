#include "reports/daily/filedreport.h"

#include <QMap>

namespace fabricscope {

std::vector<FormField> labelled(const std::vector<FormField> &fields, const QStringList &keys)
{
    std::vector<FormField> chosen;
    std::ranges::copy_if(fields, std::back_inserter(chosen), [&keys](const FormField &field) {
        return keys.isEmpty() ? !field.label.isEmpty() : keys.contains(field.key);
    });
    std::ranges::stable_sort(chosen, {}, [&keys](const FormField &field) { return keys.indexOf(field.key); });
    return chosen;
}

QString choiceText(const QString &name)
{
    return QMap<QString, QString>{{"no", Tr::tr("no", "choice")},
                                  {"yes", Tr::tr("yes", "choice")},
                                  {"mean", Tr::tr("mean", "choice")},
                                  {"max", Tr::tr("max", "choice")},
                                  {"min", Tr::tr("min", "choice")},
                                  {"above", Tr::tr("above", "choice")},
                                  {"below", Tr::tr("below", "choice")},
                                  {"open", Tr::tr("open", "choice")},
                                  {"kept", Tr::tr("kept", "choice")},
                                  {"rolled-back", Tr::tr("rolled-back", "choice")},
                                  {"abandoned", Tr::tr("abandoned", "choice")},
                                  {"warning", Tr::tr("warning", "choice")},
                                  {"critical", Tr::tr("critical", "choice")},
                                  {"attempted", Tr::tr("attempted", "choice")},
                                  {"verified", Tr::tr("verified", "choice")},
                                  {"unverified", Tr::tr("unverified", "choice")},
                                  {"failed", Tr::tr("failed", "choice")},
                                  {"refused", Tr::tr("refused", "choice")}}
        .value(name, name);
}

QString shownText(const FormField &field, const QTimeZone &zone)
{
    return field.choices().isEmpty() ? field.text(zone) : choiceText(field.text(zone));
}

Facts factsIn(const std::vector<FormField> &fields, const QTimeZone &zone)
{
    Facts facts;
    for (const FormField &field : fields)
        facts.add(field.label, shownText(field, zone));
    return facts;
}

void writeFields(JsonWriter &json, const std::vector<FormField> &fields)
{
    for (const FormField &field : fields) {
        std::visit(
            [&]<class Target>(const Target &target) {
                if constexpr (std::is_same_v<Target, FormField::Choice>)
                    json.field(field.key, field.text(QTimeZone::utc()));
                else if constexpr (std::is_same_v<Target, Duration *>)
                    json.field(field.key, secondsOf(*target));
                else
                    json.field(field.key, *target);
            },
            field.target);
    }
}

} // namespace fabricscope
