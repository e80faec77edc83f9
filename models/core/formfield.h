#pragma once

#include "core/timestamp.h"

#include <QStringList>
#include <QTimeZone>

#include <functional>
#include <variant>

namespace fabricscope {

/// One member of a record, as a form, an option, a YAML key and a case all have it. It points into the record.
struct FormField
{
    struct Choice
    {
        QStringList names;
        std::function<int()> get;
        std::function<void(int)> set;
    };

    const char *key;
    QString label;
    QString hint;
    std::variant<QString *, QStringList *, bool *, Duration *, std::optional<Time> *, std::optional<double> *, Choice>
        target;

    QString text(const QTimeZone &zone) const;
    /// Throws Failure, which names the field.
    void read(const QString &typed, const QTimeZone &zone) const;
    /// Empty unless the text is one of a few.
    QStringList choices() const;
};

/// `names` are in the order of the enum.
template <class Enum>
FormField::Choice oneOf(Enum &target, QStringList names)
{
    return {std::move(names), [&target] { return static_cast<int>(target); },
            [&target](int number) { target = Enum(number); }};
}

/// The items between commas.
QStringList listIn(const QString &text);

} // namespace fabricscope
