#include "sources/cabling/readers.h"
#include "sources/devicename.h"
#include "sources/json.h"

namespace fabricscope {

namespace {

using json::Value;

void addRoute(RouteRecord route, const std::vector<Value> &hops, const char *interfaceKey, Reading &reading)
{
    ++reading.info.records;
    for (const Value &hop : hops) {
        route.port = json::text(hop[interfaceKey]);
        route.weight = std::max(1, json::scalar(hop["weight"]).toInt());
        reading.records.routes.push_back(route);
    }
}

/// By prefix, or by VRF and then prefix.
void readFrrRoutes(Value table, const QString &device, Reading &reading, int depth = 0)
{
    for (const auto &[key, entries] : json::members(table)) {
        if (entries.is_object() && depth < 2)
            readFrrRoutes(entries, device, reading, depth + 1);
        for (const Value &entry : json::items(entries)) {
            if (!json::isTrue(entry["selected"]))
                continue;
            std::vector<Value> hops = json::items(entry["nexthops"]);
            std::erase_if(hops, [](const Value &hop) { return !json::isTrue(hop["fib"]); });
            const QString vrf
                = json::exists(entry["vrfName"]) ? json::text(entry["vrfName"]) : json::scalar(entry["vrfId"]);
            addRoute({device,
                      vrf == "default" || vrf == "0" ? QString() : vrf,
                      toQString(key),
                      {},
                      1,
                      json::view(entry["protocol"]) == "connected"},
                     hops, "interfaceName", reading);
        }
    }
}

void readKernelRoutes(Value table, const QString &device, Reading &reading)
{
    for (const Value &entry : json::items(table)) {
        std::vector<Value> hops = json::exists(entry["nexthops"]) ? json::items(entry["nexthops"]) : std::vector{entry};
        std::erase_if(hops, [](const Value &hop) { return json::texts(hop["flags"]).contains("dead"); });
        // "table all" lists those of other VRFs too, and the host's own addresses.
        const QString vrf = json::view(entry["table"]) == "main" ? QString() : json::scalar(entry["table"]);
        if (vrf == "local")
            continue;
        const QString prefix = json::text(entry["dst"]);
        const char *everywhere = json::exists(entry["pref"]) ? "::/0" : "0.0.0.0/0"; // only IPv6 has a preference
        addRoute(
            {device, vrf, prefix == "default" ? everywhere : prefix, {}, 1, json::view(entry["protocol"]) == "kernel"},
            hops, "dev", reading);
    }
}

} // namespace

bool looksLikeIpRoutes(std::string_view head)
{
    return json::hasKeys(head, {"prefix", "protocol", "nexthops"}) || json::hasKeys(head, {"dst", "dev", "flags"});
}

void readIpRoutes(std::string_view text, Reading &reading)
{
    static const Pattern between(R"(\}\s*\n\{)");
    const QString device = claimDevice(text, reading);
    simdjson::dom::parser parser;
    // Older versions of FRR print a document for each VRF.
    for (std::string_view rest = json::documentIn(text); !trimmed(rest).empty();) {
        const auto gap = between.find(rest);
        const std::string_view document = gap ? std::string_view(rest.data(), gap->front().data() + 1) : rest;
        const Value table = json::parse(parser, document, reading);
        table.is_array() ? readKernelRoutes(table, device, reading) : readFrrRoutes(table, device, reading);
        rest.remove_prefix(document.size());
    }
    if (reading.info.records == 0)
        reading.reject(0, Tr::tr("It has no selected route, and may be cut short."));
}

} // namespace fabricscope
