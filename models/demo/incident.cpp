#include "demo/incident.h"

namespace fabricscope::demo {

bool Incident::hitsGpu(int other) const
{
    if (fault >= Fault::Host && fault <= Fault::PowerFeed)
        return hitsNode(other / gpusPerNode);
    return fault >= Fault::Heat && fault <= Fault::NvLink && other == gpu;
}

bool Incident::hitsNode(int node) const
{
    if (fault == Fault::Cooling || fault == Fault::PowerFeed)
        return node / FatTree::nodesPerRack == gpu / gpusPerNode / FatTree::nodesPerRack;
    return fault == Fault::Storage || (fault >= Fault::Heat && fault <= Fault::Disk && node == gpu / gpusPerNode);
}

bool Incident::hitsPort(SwitchPort other) const
{
    if (fault == Fault::Switch)
        return other.device == port.device && other.number % 2 == port.number % 2;
    if (fault == Fault::QosDrift)
        return other.device == port.device;
    if (fault == Fault::Miscabled)
        return other == port || other == FatTree::leafPortOf(gpu ^ 1);
    return fault >= Fault::Cable && other == port;
}

QStringList Incident::culprits(const FatTree &tree) const
{
    QStringList names;
    const auto add = [&names](const std::string &name) { names.append(QString::fromStdString(name)); };
    if (fault == Fault::Storage) {
        add(storageExport);
    } else if (fault == Fault::Switch || fault == Fault::QosDrift) {
        add(tree.portName(port));
        names.back() = names.back().section('/', 0, -2);
    } else if (fault >= Fault::Cable) {
        add(tree.portName(port));
        if (const auto peer = tree.peerOf(port))
            add(tree.portName(*peer));
        for (int adapter = 0; adapter < tree.nodeCount() * gpusPerNode; ++adapter) {
            if (!hitsPort(FatTree::leafPortOf(adapter)))
                continue;
            add(tree.nodeName(adapter / gpusPerNode) + '/' + FatTree::adapterName(adapter) + "/1");
            if (FatTree::leafPortOf(adapter) != port)
                add(tree.portName(FatTree::leafPortOf(adapter)));
        }
    }
    for (int node = 0; node < tree.nodeCount() && fault != Fault::Storage; ++node) {
        if (hitsNode(node))
            add(tree.nodeName(node) + (fault <= Fault::NvLink ? "/gpu" + std::to_string(gpu % gpusPerNode) : ""));
    }
    return names;
}

Incident randomIncident(Fault fault, std::span<const int> nodes, std::span<const SwitchPort> leafPorts, Random &random)
{
    const auto anyOf = [&random](auto items) { return items[random.bits() % items.size()]; };
    const auto anyGpu = [&] {
        const int node = anyOf(nodes);
        return node * gpusPerNode + random.below(gpusPerNode);
    };
    const auto anyTime = [&random] { return telemetrySpan.from + 20min + scrapeInterval * random.below(170); };
    const bool stops = fault == Fault::GpuLost || fault == Fault::Hang;
    Incident incident{.fault = fault,
                      .onset = anyTime(),
                      .pace = fault == Fault::None ? 1
                          : stops                  ? 0.01
                                                   : random.between(0.5, 0.92),
                      .strength = std::exp(random.between(-2, 1)),
                      .spell = !stops && random.below(4) == 0 ? scrapeInterval * (4 + random.below(16)) : Duration(),
                      .gpu = anyGpu(),
                      .port = anyOf(leafPorts),
                      .warmGpu = anyGpu(),
                      .decoyPort = random.below(4) == 0 ? anyOf(leafPorts) : SwitchPort(),
                      .decoyOnset = anyTime()};
    if (fault >= Fault::Miscabled)
        incident.port = FatTree::leafPortOf(incident.gpu);
    if (fault == Fault::Miscabled || fault == Fault::QosDrift)
        incident.spell = {};
    // Only an uplink has siblings.
    for (const SwitchPort port : fault == Fault::Uneven ? leafPorts : leafPorts.first(0)) {
        if (port.device == incident.port.device && incident.port.number <= FatTree::nodesPerUnit
            && port.number > FatTree::nodesPerUnit)
            incident.port = port;
    }
    return incident;
}

} // namespace fabricscope::demo
