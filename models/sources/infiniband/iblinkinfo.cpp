#include "core/containers.h"
#include "core/patterns.h"
#include "core/text.h"
#include "core/units.h"
#include "sources/infiniband/readers.h"
#include "sources/infiniband/topologybuilder.h"

#include <map>

namespace fabricscope {

namespace {

struct PortMention
{
    Guid guid = Guid::None;
    Lid lid = Lid::None;
    int port = 0;
    std::string_view description;
};

struct LinkLine
{
    std::int64_t number = 0;
    PortMention near;
    std::optional<DeviceKind> nearKind; // --line does not say
    std::optional<PortMention> far;
    std::string rate;
};

Guid guidIn(std::string_view text)
{
    return parseGuid(text).value_or(Guid::None);
}

/// "4X 53.125 Gbps" as ibnetdiscover writes it: "4xHDR"
std::string rateName(std::string_view state)
{
    static const std::map<int, std::string_view> byLaneGbps{{2, "SDR"},  {5, "DDR"},  {10, "QDR"},  {14, "FDR"},
                                                            {25, "EDR"}, {53, "HDR"}, {106, "NDR"}, {212, "XDR"}};
    const bool isFdr10 = containsText(state, "FDR10");
    const std::string width = lowered(takeWord(state));
    std::string_view speed = takeWord(state);
    return width
        + std::string(isFdr10 ? "FDR10" : valueOr(byLaneGbps, toInteger<int>(takeUntil(speed, '.')).value_or(0)));
}

std::optional<LinkLine> parseLinkLine(std::string_view line)
{
    static const Pattern nearEnd(R"re(^\s*(0x[0-9a-fA-F]+)?\s*(?:"(.*)")?\s*(\d+)\s+(\d+)\[[^\]]*\]\s*==\()re");
    static const Pattern farEnd(R"re(\)==>\s*(0x[0-9a-fA-F]+)?\s*(\d+)\s+(\d+)\[[^\]]*\]\s*"(.*)")re");
    const auto near = nearEnd.take(line);
    const auto nearPort = near ? parsePortNumber((*near)[4]) : std::nullopt;
    if (!near || !nearPort)
        return std::nullopt;
    LinkLine link{.near = {guidIn((*near)[1]), parseLid((*near)[3]), *nearPort, trimmed((*near)[2])},
                  .rate = rateName(line)};
    if (containsText(line.substr(0, line.find("==>")), "Down/"))
        return link;
    const auto far = farEnd.find(line);
    const auto farPort = far ? parsePortNumber((*far)[3]) : std::nullopt;
    if (!far || !farPort)
        return std::nullopt;
    link.far = {guidIn((*far)[1]), parseLid((*far)[2]), *farPort, trimmed((*far)[4])};
    return link;
}

std::vector<LinkLine> parseLines(std::string_view text, Reading &reading)
{
    static const Pattern heading(R"(^(Switch|CA|Router):?\s+(0x[0-9a-fA-F]+\s)?(.*):$)");
    std::vector<LinkLine> links;
    std::optional<DeviceKind> kind;
    PortMention device;
    for (Lines lines(text); const auto line = lines.next();) {
        if (const auto head = containsText(*line, "==(") ? std::nullopt : heading.find(trimmed(*line))) {
            kind = (*head)[1] == "Switch" ? DeviceKind::Switch
                : (*head)[1] == "CA"      ? DeviceKind::Adapter
                                          : DeviceKind::Router;
            device = {.guid = guidIn((*head)[2]), .description = trimmed((*head)[3])};
        } else if (auto link = parseLinkLine(*line); link && (link->near.guid != Guid::None || kind)) {
            link->number = lines.number();
            link->nearKind = kind;
            link->near.guid = link->near.guid == Guid::None ? device.guid : link->near.guid;
            link->near.description = kind ? device.description : link->near.description;
            links.push_back(*link);
        } else if (containsText(*line, "[  ]") || containsText(*line, "==(")) {
            reading.skip(lines.number(), Tr::tr("This port line is incomplete, or belongs to no device."), *line);
        }
    }
    return links;
}

/// The far end of a line is known by LID and description alone, and may have no block of its own.
class DeviceFinder
{
public:
    DeviceFinder(const std::vector<LinkLine> &links, TopologyBuilder &builder, Records &records)
        : m_builder(builder)
        , m_records(records)
    {
        for (const LinkLine &link : links) {
            addOnce(m_portsSeen[{link.near.lid, link.near.description}], link.near.port);
            if (link.far)
                addOnce(m_portsSeen[{link.far->lid, link.far->description}], link.far->port);
        }
    }

    CableEnd endOf(const PortMention &mention, std::optional<DeviceKind> statedKind = std::nullopt)
    {
        const Key key{mention.lid, mention.description};
        // Only a switch shares one LID among its ports, or has more than four.
        const bool isSwitch
            = m_portsSeen[key].size() > 1 || mention.port > 4 || mention.description.starts_with("MF0;");
        const DeviceKind kind = statedKind.value_or(isSwitch ? DeviceKind::Switch : DeviceKind::Adapter);
        if (mention.guid != Guid::None || !m_devices.contains(key))
            m_devices[key] = m_builder.addDevice(kind, mention.guid, mention.description, mention.lid);
        const int device = m_devices[key];
        if (m_records.devices[device].kind == DeviceKind::Switch)
            return {device, mention.port};
        return {device, mention.port, mention.guid, mention.lid};
    }

private:
    using Key = std::pair<Lid, std::string_view>;

    TopologyBuilder &m_builder;
    Records &m_records;
    std::map<Key, std::vector<int>> m_portsSeen;
    std::map<Key, int> m_devices;
};

} // namespace

bool looksLikeIblinkinfo(std::string_view head)
{
    return containsText(head, "] ==(") && containsText(head, ")==>");
}

void readIblinkinfo(std::string_view text, Reading &reading)
{
    const std::vector<LinkLine> links = parseLines(text, reading);
    TopologyBuilder builder(reading);
    DeviceFinder finder(links, builder, reading.records);
    for (const LinkLine &link : links)
        finder.endOf(link.near, link.nearKind);
    for (const LinkLine &link : links) {
        if (link.far) {
            const CableEnd near = finder.endOf(link.near, link.nearKind);
            builder.addCable(link.number, near, finder.endOf(*link.far), link.rate);
        }
    }
    if (builder.oneSidedCables() > 0)
        reading.info.notes.append(
            Tr::tr("%1 listed from one end only, as with -S or --switches-only, or in a file cut short.")
                .arg(counted(builder.oneSidedCables(), Tr::tr("%1 link is"), Tr::tr("%1 links are"))));
    builder.finish();
}

} // namespace fabricscope
