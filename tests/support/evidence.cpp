#include "tests/support/evidence.h"

#include <QLocale>

namespace fabricscope::test {

TestFabric TestFabric::twoLeaves()
{
    TestFabric fabric;
    for (int node = 0; node < 4; ++node) {
        const QByteArray adapter = 'n' + QByteArray::number(node + 1) + " mlx5_0";
        const int leaf = node / 2 + 1;
        const int place = node % 2 + 1;
        const QByteArray own = "leaf" + QByteArray::number(leaf);
        fabric.cable(own, place, adapter, 1);
        fabric.cable(own, place + 2, "spine" + QByteArray::number(place), leaf);
        fabric.routes[own][adapter] = place;
        fabric.routes["leaf" + QByteArray::number(3 - leaf)][adapter] = place + 2;
        fabric.routes["spine1"][adapter] = leaf;
        fabric.routes["spine2"][adapter] = leaf;
    }
    return fabric;
}

void TestFabric::cable(const QByteArray &a, int aPort, const QByteArray &b, int bPort)
{
    for (const QByteArray &device : {a, b}) {
        if (!m_devices.contains(device))
            m_devices.append(device);
    }
    m_peers[a][aPort] = {b, bPort};
    m_peers[b][bPort] = {a, aPort};
}

void TestFabric::unplug(const QByteArray &device, int port)
{
    const auto [peer, peerPort] = m_peers[device].take(port);
    m_peers[peer].remove(peerPort);
}

QByteArray TestFabric::guid(const QByteArray &device) const
{
    return "0x0002c90300" + QByteArray::number((m_devices.indexOf(device) + 1) * 256, 16).rightJustified(6, '0');
}

QByteArray TestFabric::ibnetdiscover(const QByteArray &date) const
{
    QByteArray text = date.isEmpty() ? QByteArray() : "#\n# Topology file: generated on " + date + "\n#\n";
    for (const auto &[device, ports] : m_peers.asKeyValueRange()) {
        if (ports.isEmpty())
            continue;
        text += "\nvendid=0x2c9\n"
            + (isAdapter(device) ? "caguid=" + guid(device) + "\nCa\t1 "
                                 : "switchguid=" + guid(device) + "\nSwitch\t40 ")
            + id(device) + "\t\t# \"" + description(device)
            + (isAdapter(device) ? "\"\n" : "\" base port 0 lid " + lid(device) + " lmc 0\n");
        for (const auto &[port, far] : ports.asKeyValueRange()) {
            text += '[' + QByteArray::number(port) + "]\t" + id(far.first) + '[' + QByteArray::number(far.second)
                + "]\t\t# " + (isAdapter(device) ? "lid " + lid(device) + " lmc 0 " : QByteArray()) + '"'
                + description(far.first) + "\" lid " + lid(far.first) + " 4xHDR\n";
        }
    }
    return text;
}

QByteArray TestFabric::portList() const
{
    const auto end = [this](const QByteArray &device, int port) {
        return (isAdapter(device) ? "CA  " : "SW  ") + lid(device) + ' ' + QByteArray::number(port) + ' '
            + guid(device);
    };
    QByteArray text;
    for (const auto &[device, ports] : m_peers.asKeyValueRange()) {
        for (const auto &[port, far] : ports.asKeyValueRange())
            text += end(device, port) + " 4x HDR - " + end(far.first, far.second) + " ( '" + description(device)
                + "' - '" + description(far.first) + "' )\n";
    }
    return text;
}

QByteArray TestFabric::iblinkinfo() const
{
    QByteArray text;
    for (const auto &[device, ports] : m_peers.asKeyValueRange()) {
        text += isAdapter(device) ? "CA: " + device + ":\n"
                                  : "Switch: " + guid(device) + ' ' + description(device) + ":\n";
        for (const auto &[port, far] : ports.asKeyValueRange()) {
            text += "      " + (isAdapter(device) ? guid(device) : QByteArray()) + "   " + lid(device) + "   "
                + QByteArray::number(port) + "[  ] ==( 4X        53.125 Gbps Active/  LinkUp)==>     " + lid(far.first)
                + "    " + QByteArray::number(far.second) + "[  ] \"" + description(far.first) + "\" ( )\n";
        }
    }
    return text;
}

QByteArray TestFabric::tables() const
{
    QByteArray text;
    for (const auto &[device, table] : routes.asKeyValueRange()) {
        text += "Unicast lids [0x0-0xff] of switch Lid " + lid(device) + " guid " + guid(device) + " ("
            + description(device) + "):\n  Lid  Out   Destination\n       Port     Info \n";
        for (const auto &[adapter, port] : table.asKeyValueRange())
            text += QString::asprintf("0x%04x %03d \n", lid(adapter).toInt(), port).toLatin1();
        text += QByteArray::number(table.size()) + " valid lids dumped \n";
    }
    return text;
}

QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

QByteArray runningJobs(const QByteArrayList &lines)
{
    QByteArray text = "JobID|Account|NodeList|AllocTRES|State|Start|End\n";
    for (QByteArray line : lines)
        text += line.insert(line.lastIndexOf('|') + 1, "gres/gpu=") + "|RUNNING|2026-12-14T09:00:00|Unknown\n";
    return text;
}

QByteArray series(const QByteArray &metric, const QByteArray &labels, const QByteArrayList &values)
{
    QByteArrayList samples;
    for (qsizetype i = 0; i < values.size(); ++i) {
        if (!values[i].isEmpty())
            samples.append('[' + QByteArray::number(tenOClock + 30 * i) + ",\"" + values[i] + "\"]");
    }
    return R"({"metric":{"__name__":")" + metric + "\"," + json(labels) + R"(},"values":[)" + samples.join(',') + "]}";
}

QByteArray series(const QByteArray &metric, const QByteArray &labels, int count,
                  const std::function<double(int)> &valueAt)
{
    QByteArrayList values;
    for (int i = 0; i < count; ++i)
        values.append(QByteArray::number(valueAt(i), 'g', QLocale::FloatingPointShortest));
    return series(metric, labels, values);
}

QByteArray rangeReply(const QByteArrayList &allSeries)
{
    return R"({"status":"success","data":{"resultType":"matrix","result":[)" + allSeries.join(",\n") + "]}}";
}

} // namespace fabricscope::test
