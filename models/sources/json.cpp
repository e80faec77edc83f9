#include "sources/json.h"

#include "sources/framing.h"
#include "sources/reading.h"

namespace fabricscope::json {

Value parse(simdjson::dom::parser &parser, std::string_view text, const Reading &reading)
{
    const std::string_view document = documentIn(text);
    const Value root = parser.parse(document.data(), document.size());
    if (!exists(root))
        reading.reject(
            0, Tr::tr("It is not valid JSON, and may be cut short. %1").arg(simdjson::error_message(root.error())));
    return root;
}

std::string_view documentIn(std::string_view text)
{
    static const Pattern arrayStart(R"((?m)^[ \t]*(\[)\s*[{\]])");
    text = withoutClosingFrame(text);
    const std::string_view object = jsonDocumentIn(text);
    const auto array = arrayStart.find(text.substr(0, 4096));
    if (!array || (!object.empty() && object.data() < (*array)[1].data()))
        return object;
    const auto start = static_cast<std::size_t>((*array)[1].data() - text.data());
    return text.substr(start, text.rfind(']') + 1 - start);
}

std::optional<double> number(Value value)
{
    double result = 0;
    return value.get(result) == simdjson::SUCCESS ? result : toDouble(view(value));
}

QString scalar(Value value)
{
    std::int64_t whole = 0;
    return value.get(whole) == simdjson::SUCCESS ? QString::number(whole) : text(value);
}

bool isTrue(Value value)
{
    bool flag = false;
    return value.get(flag) == simdjson::SUCCESS && flag;
}

std::vector<std::pair<std::string_view, Value>> members(Value value)
{
    std::vector<std::pair<std::string_view, Value>> result;
    if (simdjson::dom::object object; value.get(object) == simdjson::SUCCESS) {
        for (const auto &[key, member] : object)
            result.emplace_back(key, Value(simdjson::dom::element(member)));
    }
    return result;
}

bool hasKeys(std::string_view head, std::initializer_list<std::string_view> keys)
{
    return std::ranges::all_of(
        keys, [head](std::string_view key) { return containsText(head, '"' + std::string(key) + '"'); });
}

} // namespace fabricscope::json
