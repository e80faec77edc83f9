#pragma once

#include "core/patterns.h"
#include "core/text.h"

#include <simdjson.h>

namespace fabricscope {
class Reading;
}

// Small helpers for documents in which any field may be absent or of another type.
namespace fabricscope::json {

using Value = simdjson::simdjson_result<simdjson::dom::element>;

/// The object or the array of objects, without a prompt or headers around it.
std::string_view documentIn(std::string_view text);
/// Rejects the evidence if that is not valid.
Value parse(simdjson::dom::parser &parser, std::string_view text, const Reading &reading);
/// For telling a format by its start.
bool hasKeys(std::string_view head, std::initializer_list<std::string_view> keys);

/// Also one that is written as a string.
std::optional<double> number(Value value);
/// A string or a whole number.
QString scalar(Value value);
bool isTrue(Value value);
std::vector<std::pair<std::string_view, Value>> members(Value value);

inline std::string_view view(Value value)
{
    std::string_view text;
    return value.get(text) == simdjson::SUCCESS ? text : std::string_view();
}

inline QString text(Value value)
{
    return toQString(view(value));
}

inline bool exists(Value value)
{
    return value.error() == simdjson::SUCCESS;
}

inline std::vector<Value> items(Value value)
{
    std::vector<Value> result;
    if (simdjson::dom::array array; value.get(array) == simdjson::SUCCESS) {
        for (simdjson::dom::element item : array)
            result.emplace_back(Value(simdjson::dom::element(item)));
    }
    return result;
}

/// A string, or an array of them.
inline QStringList texts(Value value)
{
    QStringList result{text(value)};
    for (const Value &item : items(value))
        result.append(text(item));
    result.removeAll(QString());
    return result;
}

} // namespace fabricscope::json
