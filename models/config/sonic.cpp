#include "config/parsers.h"
#include "core/text.h"

#include <simdjson.h>

namespace fabricscope::config {

namespace {

namespace dom = simdjson::dom;

/// "[SCHEDULER|scheduler.0]" is the old spelling of "scheduler.0", and priorities are a set.
void setField(Tree &tree, StatementId field, std::string_view value)
{
    const bool isPriorities = tree[field].text == "pfc_enable" || tree[field].text == "pfcwd_sw_enable";
    if (!isPriorities && !(value.starts_with('[') && value.ends_with(']') && containsText(value, "|"))) {
        tree.setValue(field, value);
        return;
    }
    std::vector<std::string_view> parts = split(value, ",");
    for (std::string_view &part : parts) {
        part = trimmed(part);
        if (part.starts_with('[') && part.ends_with(']'))
            part = after(part.substr(0, part.size() - 1), "|");
    }
    if (isPriorities)
        std::ranges::sort(parts);
    std::string joined;
    for (const std::string_view part : parts)
        joined.append(joined.empty() ? "" : ",").append(part);
    tree.setValue(field, joined);
}

std::string scalarText(dom::element value)
{
    return value.is_string() ? std::string(value.get_string().value()) : simdjson::minify(value);
}

void addValue(Tree &tree, StatementId parent, dom::element value)
{
    if (value.is_array()) {
        for (const dom::element item : dom::array(value))
            tree.add(parent, scalarText(item), Statement::Form::ListItem);
    } else if (value.is_object()) {
        for (auto [key, child] : dom::object(value)) {
            // Redis holds no empty hash, and joins a table's name to its keys.
            if (key == "NULL")
                continue;
            const bool isFlat = parent == Tree::root && containsText(key, "|");
            const StatementId table = isFlat ? tree.add(parent, takeUntil(key, '|')) : parent;
            addValue(tree, tree.add(table, key), child);
        }
    } else if (value.is_string()) {
        setField(tree, parent, value.get_string().value());
    } else {
        setField(tree, parent, scalarText(value));
    }
}

} // namespace

void parseSonic(Tree &tree)
{
    const std::string_view text = jsonDocumentIn(tree.source());
    if (trimmed(tree.source()).empty())
        return;
    thread_local dom::parser parser;
    dom::element document;
    auto problem
        = parser.max_depth() == Tree::mostDepth ? simdjson::SUCCESS : parser.allocate(text.size(), Tree::mostDepth);
    problem = problem == simdjson::SUCCESS ? parser.parse(text.data(), text.size()).get(document) : problem;
    if (problem != simdjson::SUCCESS)
        failAtLine(0,
                   Tr::tr("It is a SONiC config, but not valid JSON, and may be cut short. %1")
                       .arg(simdjson::error_message(problem)));
    addValue(tree, Tree::root, document);
}

} // namespace fabricscope::config
