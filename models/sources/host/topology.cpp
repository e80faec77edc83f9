#include "core/text.h"
#include "sources/host/hostfile.h"
#include "sources/host/readers.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

// How a host's GPUs and adapters are wired to each other.
namespace fabricscope {

bool looksLikeGpuTopology(std::string_view head)
{
    static const Pattern sign(R"((?m)^GPU0\s+X\s)");
    return containsText(head, "CPU Affinity") && sign.isIn(head);
}

void readGpuTopology(std::string_view text, Reading &reading)
{
    static const QRegularExpression underlining(R"(\x1b?\[\d+m)");
    static const QRegularExpression legend(R"((NIC\d+): (\S+))");
    static const QRegularExpression gpuName(R"(\AGPU\d+\z)");
    HostFile file(text, reading);
    // Only the legend at its end names the adapters.
    const QString plain
        = toQString(containsText(text, "NIC0") ? checkLastBlock(text, "CPU Affinity", "NIC0: ", reading) : text)
              .remove(underlining);
    QHash<QString, QString> adapters;
    for (const QRegularExpressionMatch &match : legend.globalMatch(plain))
        adapters[match.captured(1)] = match.captured(2);
    QStringList columns;
    for (const QString &line : plain.split('\n')) {
        const QStringList cells = line.simplified().split(' ');
        if (line.contains("CPU Affinity")) {
            columns = cells.mid(0, cells.indexOf("CPU"));
        } else if (gpuName.match(cells.front()).hasMatch() && cells.size() > columns.size()) {
            file.setPart(cells.front().toLower());
            for (qsizetype i = 0; i < columns.size(); ++i)
                file.add(Property::Affinity, cells[i + 1], adapters.value(columns[i], columns[i].toLower()));
            if (const QString numa = cells.value(columns.size() + 2, "N/A"); numa != "N/A")
                file.add(Property::NumaNode, numa);
        }
    }
    file.finish();
}

bool looksLikeNvLinkStatus(std::string_view head)
{
    static const Pattern sign(R"((?m)^GPU \d+: .*\(UUID: .*\n\s+Link \d+: )");
    return sign.isIn(head);
}

void readNvLinkStatus(std::string_view text, Reading &reading)
{
    static const std::array<LineRule, 4> rules{{
        {Pattern(R"(^GPU (\d+): (.*) \(UUID)"), Property::GpuModel, "$2", "", "gpu$1"},
        {Pattern(R"(Link (\d+): ([\d.]+ GB/s|<inactive>))"), Property::NvLinkRate, "$2", "link $1"},
        {Pattern(R"(Link (\d+): <inactive>)"), Property::LoggedWarning, nullptr, "inactive NVLinks"},
        {Pattern(R"(Link (\d+): (.* Errors): (\d+))"), Property::LinkErrors, "$3", "NVLink $1 $2"},
    }};
    readByRules(text, reading, rules);
}

bool looksLikeLspci(std::string_view head)
{
    static const Pattern sign(
        R"((?m)^(?:[[:xdigit:]]{4,8}:)?[[:xdigit:]]{2}:[[:xdigit:]]{2}\.\d [A-Z3].*: .*\n\s+(?:Subsystem|Control|Physical Slot|DeviceName):)");
    return sign.isIn(head);
}

/// Only GPUs and RDMA adapters count. A bridge is "downgraded" whenever what hangs off it is slower or narrower.
void readLspci(std::string_view text, Reading &reading)
{
    static const Pattern device(
        R"(^((?:[[:xdigit:]]{4,8}:)?[[:xdigit:]]{2}:[[:xdigit:]]{2}\.\d) (?:((?:3D|VGA).*NVIDIA)|(.* controller.*Mellanox))?)");
    static const Pattern link(R"(Lnk(Cap|Sta):.*Speed ([\d.]+)GT/s.*, Width x(\d+))");
    static const Pattern numa(R"(NUMA node: (\d+))");
    static const Pattern redirecting(R"(ACSCtl:.*ReqRedir\+)");
    HostFile file(text, reading);
    Pattern::Groups current{};
    Pattern::Groups capability{};
    int redirects = 0;
    for (Lines lines(text); const auto line = lines.next();) {
        if (const auto found = device.find(*line)) {
            std::tie(current, capability) = std::pair(*found, Pattern::Groups());
            file.setPart(toQString(current[1]));
        }
        redirects += redirecting.isIn(*line) ? 1 : 0;
        const bool isGpu = !current[2].empty();
        if (!isGpu && current[3].empty())
            continue;
        if (const auto found = numa.find(*line))
            file.add(Property::NumaNode, toQString((*found)[1]));
        const auto state = link.find(*line);
        if (state && (*state)[1] == "Cap")
            capability = *state;
        if (!state || (*state)[1] == "Cap")
            continue;
        const QString width = 'x' + toQString((*state)[3]);
        const QString speed = toQString((*state)[2]) + " GT/s";
        file.add(Property::PcieWidth, width);
        if (toDouble((*state)[3]) < toDouble(capability[3]) && (*state)[3] != "0")
            file.add(Property::PcieDowngraded, width + " of x" + toQString(capability[3]), "width");
        // An idle GPU lowers its speed by design.
        if (!isGpu)
            file.add(Property::PcieSpeed, speed);
        if (!isGpu && toDouble((*state)[2]) < toDouble(capability[2]) && (*state)[3] != "0")
            file.add(Property::PcieDowngraded, speed + " of " + toQString(capability[2]), "speed");
    }
    file.setPart({});
    if (containsText(text, "ACSCtl:"))
        file.add(Property::PcieRedirects, QString::number(redirects));
    if (containsText(text, "<access denied>"))
        reading.info.notes.append(Tr::tr("lspci was not run as root, so it shows no link widths or speeds."));
    file.finish();
}

bool looksLikeNcclTopology(std::string_view head)
{
    return containsText(head, "<system version=") && containsText(head, "<cpu ");
}

void readNcclTopology(std::string_view text, Reading &reading)
{
    HostFile file(text, reading);
    QXmlStreamReader xml(toQString(text.substr(text.find("<system version="))));
    QString numa;
    while (xml.readNext() != QXmlStreamReader::Invalid && !(xml.isEndElement() && xml.name() == u"system")) {
        const auto attribute = [&xml](const char *name) { return xml.attributes().value(name).toString(); };
        if (!xml.isStartElement())
            continue;
        if (xml.name() == u"cpu") {
            numa = attribute("numaid");
        } else if (xml.name() == u"pci" && !attribute("class").startsWith("0x06")) {
            file.setPart(attribute("busid"));
            file.add(Property::NumaNode, numa);
            file.add(Property::PcieWidth, 'x' + attribute("link_width"), "as NCCL sees it");
            file.add(Property::PcieSpeed, attribute("link_speed"), "as NCCL sees it");
        } else if (xml.name() == u"gpu") {
            file.add(Property::GpuSetting, attribute("gdr"), "GPUDirect RDMA");
        } else if (xml.name() == u"net") {
            file.setPart(attribute("name"));
            file.add(Property::LinkRate, attribute("speed") + " Mb/s", "as NCCL sees it");
            file.add(Property::LinkSetting, attribute("gdr"), "GPUDirect RDMA");
        }
    }
    if (xml.hasError())
        reading.cutShort(0, Tr::tr("Its XML breaks off: %1").arg(xml.errorString()));
    file.finish();
}

} // namespace fabricscope
