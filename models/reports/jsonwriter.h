#pragma once

#include "core/samples.h"

#include <QStringList>

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace fabricscope {

/// Writes one JSON value as it is produced, so that millions of samples are never held as a tree.
class JsonWriter
{
public:
    using Output = std::function<void(std::string_view)>;

    explicit JsonWriter(Output output);
    /// Ends the line and hands over what is left.
    void finish();

    template <class Fill>
    void object(const Fill &fill)
    {
        open('{');
        fill();
        close('}');
    }

    template <class Fill>
    void list(const Fill &fill)
    {
        open('[');
        fill();
        close(']');
    }

    /// `writeItem` writes one value for each item.
    template <class Range, class WriteItem>
    void array(const Range &items, const WriteItem &writeItem)
    {
        list([&] { std::ranges::for_each(items, writeItem); });
    }

    /// `fill` writes the fields of one object for each item.
    template <class Range, class Fill>
    void objects(const Range &items, const Fill &fill)
    {
        array(items, [&](const auto &item) { object([&] { fill(item); }); });
    }

    JsonWriter &key(std::string_view name);

    template <class Value>
    void field(std::string_view name, const Value &content)
    {
        key(name).value(content);
    }

    void value(std::string_view text);
    void value(const char *text) { value(std::string_view(text)); }
    void value(const QString &text);
    void value(const QStringList &texts);
    void value(bool flag);
    void value(std::int64_t number);
    void value(int number) { value(std::int64_t{number}); }
    /// JSON has no NaN or infinity, so those are strings, spelt as Prometheus spells them.
    void value(double number);
    void value(Time time);
    /// [[seconds, value], ...], with null for the time of an undated sample.
    void value(const Samples &samples);

    template <class Value>
    void value(const std::optional<Value> &content)
    {
        content ? value(*content) : literal("null");
    }

private:
    void open(char bracket);
    void close(char bracket);
    void literal(std::string_view text);

    Output m_output;
    std::string m_buffer;
    bool m_needsComma = false;
};

} // namespace fabricscope
