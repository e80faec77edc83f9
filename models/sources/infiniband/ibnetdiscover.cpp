#include "core/patterns.h"
#include "core/text.h"
#include "core/units.h"
#include "sources/infiniband/readers.h"
#include "sources/infiniband/topologybuilder.h"

namespace fabricscope {

namespace {

DeviceKind kindOf(char initial)
{
    return initial == 'S' ? DeviceKind::Switch : initial == 'R' ? DeviceKind::Router : DeviceKind::Adapter;
}

/// Text that holds a description in quotes, which may itself hold quotes or a #.
struct Quoted
{
    std::string_view before;
    std::string_view description;
    std::string_view behind;

    explicit Quoted(std::string_view text)
        : before(text.substr(0, text.find('"')))
    {
        const std::size_t close = text.rfind('"');
        if (close != std::string_view::npos && close > before.size()) {
            description = text.substr(before.size() + 1, close - before.size() - 1);
            behind = text.substr(close + 1);
        }
    }
};

Lid takeLid(std::string_view &text)
{
    text = after(text, "lid ");
    return parseLid(takeWord(text));
}

/// [3], [3](guid) or [3][ext 7]
std::optional<CableEnd> parseEnd(std::string_view text)
{
    std::string_view number = after(text, "[");
    const auto port = containsText(number, "]") ? parsePortNumber(takeUntil(number, ']')) : std::nullopt;
    std::string_view guid = after(text, "(");
    if (!port)
        return std::nullopt;
    return CableEnd{.port = *port,
                    .guid = guid.empty() ? Guid::None : parseGuid(takeUntil(guid, ')')).value_or(Guid::None)};
}

/// The default form: a record for each device, with a line for each cabled port.
class RecordReader
{
public:
    explicit RecordReader(Reading &reading)
        : m_reading(reading)
        , m_builder(reading)
    {
    }

    void read(std::string_view text)
    {
        for (Lines lines(text); const auto next = lines.next();) {
            const std::string_view line = trimmed(*next);
            std::string_view rest = line;
            const std::string_view word = takeWord(rest);
            const bool isPort = line.starts_with('[') && !containsText(word, "@"); // not a "[root@host ~]#" prompt
            if (isPort && !readPort(lines.number(), line))
                m_reading.skip(lines.number(), Tr::tr("This port line is incomplete, or belongs to no device."), line);
            else if ((word == "Switch" || word == "Ca" || word == "Rt") && containsText(rest, "\"")
                     && !readDevice(word, rest))
                m_reading.skip(lines.number(), Tr::tr("This device line has no GUID."), line);
            else if (word.starts_with("sysimgguid="))
                m_systemGuid = parseGuid(after(word, "=")).value_or(Guid::None);
            else if (word == "#")
                readComment(lines.number(), line);
            else if (containsText(line, "bad status") || word == "ibwarn:")
                ++m_warnings;
            m_lastLine = lines.number();
        }
        if (m_warnings > 0)
            m_reading.info.notes.append(Tr::tr("Discovery printed %1, so devices that did not answer may be missing.")
                                            .arg(counted(m_warnings, Tr::tr("%1 warning"), Tr::tr("%1 warnings"))));
        if (m_builder.oneSidedCables() > 0)
            m_reading.cutShort(
                m_lastLine,
                Tr::tr("%1 listed from one end only, so device records are missing.")
                    .arg(counted(m_builder.oneSidedCables(), Tr::tr("%1 link is"), Tr::tr("%1 links are"))));
        m_builder.finish();
    }

private:
    void readComment(std::int64_t number, std::string_view line)
    {
        const std::string_view date = after(line, "generated on ");
        if (date.empty())
            return;
        if (const auto time = m_reading.times.read(date))
            m_reading.setOwnDate(*time);
        else
            m_reading.info.notes.append(Tr::tr("The date on line %1 cannot be read.").arg(number));
    }

    bool readDevice(std::string_view type, std::string_view rest)
    {
        takeUntil(rest, '"');
        const auto guid = parseGuid(takeUntil(rest, '"'));
        m_device.reset();
        if (!guid)
            return false;
        Quoted comment(rest);
        m_device = m_builder.addDevice(kindOf(type.front()), *guid, comment.description, takeLid(comment.behind));
        m_reading.records.devices[*m_device].systemGuid = std::exchange(m_systemGuid, Guid::None);
        return true;
    }

    // [1](guid) "S-guid"[24] # lid 28 lmc 0 "description" lid 13 4xEDR
    bool readPort(std::int64_t number, std::string_view line)
    {
        auto near = parseEnd(takeUntil(line, '"'));
        const std::string_view peer = takeUntil(line, '"');
        const auto peerGuid = parseGuid(peer);
        auto far = parseEnd(takeUntil(line, '#'));
        Quoted comment(line);
        if (!m_device || !near || !far || !peerGuid)
            return false;
        const DeviceKind peerKind = kindOf(peer.front());
        const Lid peerLid = takeLid(comment.behind);
        near->device = *m_device;
        near->lid = takeLid(comment.before);
        far->device = m_builder.addDevice(peerKind, *peerGuid, comment.description, peerLid);
        far->lid = peerKind == DeviceKind::Switch ? Lid::None : peerLid;
        m_builder.addCable(number, *near, *far, takeWord(comment.behind));
        return true;
    }

    Reading &m_reading;
    TopologyBuilder m_builder;
    std::optional<int> m_device;
    Guid m_systemGuid = Guid::None;
    std::int64_t m_warnings = 0;
    std::int64_t m_lastLine = 0;
};

/// One end in the -p form: "SW 142 36 0x0008f10500108c9e"
struct ListedPort
{
    DeviceKind kind;
    Lid lid;
    int port;
    Guid guid;

    static std::optional<ListedPort> take(std::string_view &line)
    {
        const std::string_view type = takeWord(line);
        const Lid lid = parseLid(takeWord(line));
        const auto port = parsePortNumber(takeWord(line));
        const auto guid = parseGuid(takeWord(line));
        if (type.empty() || !port || !guid)
            return std::nullopt;
        return ListedPort{kindOf(type.front()), lid, *port, *guid};
    }

    CableEnd addTo(TopologyBuilder &builder, std::string_view description) const
    {
        const int device = builder.addDevice(kind, guid, description, lid);
        return kind == DeviceKind::Switch ? CableEnd{device, port} : CableEnd{device, port, guid, lid};
    }
};

bool readListedPort(std::int64_t number, std::string_view line, TopologyBuilder &builder)
{
    const auto near = ListedPort::take(line);
    std::string rate(takeWord(line));
    rate += takeWord(line);
    line = trimmed(line);
    if (!near || line.empty())
        return false;
    if (!line.starts_with('-')) { // no cable
        near->addTo(builder, line.starts_with('\'') ? line.substr(1, line.size() - 2) : line);
        return true;
    }
    takeWord(line);
    const auto far = ListedPort::take(line);
    const std::string_view names = after(line, "'");
    const std::size_t middle = names.find("' - '");
    const std::string_view farName = after(names, "' - '");
    if (!far || !line.ends_with(')') || middle == std::string_view::npos)
        return false;
    const CableEnd nearEnd = near->addTo(builder, names.substr(0, middle));
    builder.addCable(number, nearEnd, far->addTo(builder, farName.substr(0, farName.rfind('\''))), rate);
    return true;
}

} // namespace

bool looksLikeIbnetdiscover(std::string_view head)
{
    static const Pattern device(R"((?m)^[ \t]*(Switch|Ca|Rt)\s+\d+\s+"[SHR]-[0-9a-fA-F]+")");
    return device.isIn(head);
}

void readIbnetdiscover(std::string_view text, Reading &reading)
{
    RecordReader(reading).read(text);
}

bool looksLikePortList(std::string_view head)
{
    static const Pattern port(R"((?m)^[ \t]*(SW|CA|RT)\s+\d+\s+\d+\s+0x[0-9a-fA-F]+\s)");
    return port.isIn(head);
}

void readPortList(std::string_view text, Reading &reading)
{
    TopologyBuilder builder(reading);
    for (Lines lines(text); const auto line = lines.next();) {
        std::string_view rest = *line;
        const std::string_view type = takeWord(rest);
        if ((type == "SW" || type == "CA" || type == "RT") && !readListedPort(lines.number(), *line, builder))
            reading.skip(lines.number(), Tr::tr("This port line is incomplete."), *line);
    }
    // Each line stands alone and people pick lines with grep, so a missing other end is no sign of damage.
    if (builder.oneSidedCables() > 0)
        reading.info.notes.append(
            Tr::tr("%1 listed from one end only, so this is a part of the fabric.")
                .arg(counted(builder.oneSidedCables(), Tr::tr("%1 link is"), Tr::tr("%1 links are"))));
    builder.finish();
}

} // namespace fabricscope
