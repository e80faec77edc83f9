#include "core/formfield.h"

#include "core/text.h"

#include <cmath>

namespace fabricscope {

using namespace std::chrono_literals;

namespace {

template <class... Calls>
struct Overloaded : Calls...
{
    using Calls::operator()...;
};

QString shortText(Duration length)
{
    return length % 1h == 0s  ? QString::number(length / 1h) + 'h'
        : length % 1min == 0s ? QString::number(length / 1min) + 'm'
                              : QString::number(secondsOf(length)) + 's';
}

std::optional<double> numberIn(QString text)
{
    if (text.isEmpty())
        return std::nullopt;
    const std::optional<double> number = toDouble(text.remove('%').replace(u'−', '-').trimmed().toStdString());
    if (!number || !std::isfinite(*number))
        refuse(Tr::tr("It is a number, such as 85 or 0.5."));
    return number;
}

} // namespace

QStringList listIn(const QString &text)
{
    QStringList items = text.split(',');
    for (QString &item : items)
        item = item.trimmed();
    items.removeAll(QString());
    return items;
}

QStringList FormField::choices() const
{
    const Choice *choice = std::get_if<Choice>(&target);
    return choice ? choice->names : std::holds_alternative<bool *>(target) ? QStringList{"no", "yes"} : QStringList();
}

QString FormField::text(const QTimeZone &zone) const
{
    return std::visit(
        Overloaded{[](const QString *text) { return *text; },
                   [](const QStringList *items) { return items->join(", "); },
                   [this](const bool *flag) { return choices().at(*flag ? 1 : 0); },
                   [](const Duration *length) { return shortText(*length); },
                   [&zone](const std::optional<Time> *time) { return *time ? localText(**time, zone) : QString(); },
                   [](const std::optional<double> *number) {
                       return *number ? QString::number(**number, 'g', 12) : QString();
                   },
                   [](const Choice &choice) { return choice.names.value(choice.get()); }},
        target);
}

void FormField::read(const QString &typed, const QTimeZone &zone) const
{
    const QString given = typed.trimmed();
    const auto chosen = [&] {
        const auto index = static_cast<int>(choices().indexOf(given.toLower()));
        if (index < 0)
            refuse(Tr::tr("It is one of %1.").arg(choices().join(", ")));
        return index;
    };
    const Overloaded take{[&](QString *text) { *text = given; },
                          [&](QStringList *items) { *items = listIn(given); },
                          [&](bool *flag) { *flag = chosen() == 1; },
                          [&](Duration *length) { *length = orFail(readDuration(given)); },
                          [&](std::optional<Time> *time) {
                              *time = given.isEmpty() ? std::nullopt
                                                      : std::optional(orFail(TimeReader(zone).readArgument(given)));
                          },
                          [&](std::optional<double> *number) { *number = numberIn(given); },
                          [&](const Choice &choice) { choice.set(chosen()); }};
    // An unchanged text keeps a time's milliseconds, and which of two like hours it was.
    if (const auto taken = attempt([&] { given == text(zone) ? void() : std::visit(take, target); }); !taken)
        fail(Error::Kind::Refused, label, taken.error().text());
}

} // namespace fabricscope
