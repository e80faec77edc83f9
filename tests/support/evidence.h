#pragma once

#include <QByteArray>
#include <QMap>
#include <QStringList>

#include <functional>

// Small pieces of evidence, in the real formats.
namespace fabricscope::test {

constexpr qint64 tenOClock = 1'797'242'400; // 2026-12-14T10:00:00Z

/// Cables between switches ("leaf1") and adapters ("n1 mlx5_0"). GUIDs and LIDs are given in order of appearance.
class TestFabric
{
public:
    /// Nodes n1 and n2 under leaf1, n3 and n4 under leaf2, each on port 1 or 2. Ports 3 and 4 go to spine1 and spine2.
    /// Traffic for n1 and n3 is routed by spine1, that for n2 and n4 by spine2.
    static TestFabric twoLeaves();

    void cable(const QByteArray &a, int aPort, const QByteArray &b, int bPort);
    void unplug(const QByteArray &device, int port);
    QByteArray guid(const QByteArray &device) const;

    QMap<QByteArray, QMap<QByteArray, int>> routes; // by switch and adapter

    QByteArray ibnetdiscover(const QByteArray &date = {}) const;
    QByteArray portList() const;
    QByteArray iblinkinfo() const;
    QByteArray tables() const;

private:
    static bool isAdapter(const QByteArray &device) { return device.contains(' '); }
    QByteArray lid(const QByteArray &device) const { return QByteArray::number(m_devices.indexOf(device) + 1); }
    QByteArray id(const QByteArray &device) const
    {
        return (isAdapter(device) ? "\"H-" : "\"S-") + guid(device).sliced(2) + '"';
    }
    static QByteArray description(const QByteArray &device)
    {
        return isAdapter(device) ? device : "MF0;" + device + ":MQM8700/U1";
    }

    QByteArrayList m_devices;
    QMap<QByteArray, QMap<int, std::pair<QByteArray, int>>> m_peers;
};

/// Turns single quotes into double ones, since moc cannot read raw string literals.
QByteArray json(QByteArray text);

/// `sacct -P` of jobs that run from nine o'clock on, from lines of "id|account|nodes|gpus".
QByteArray runningJobs(const QByteArrayList &lines);

/// One series of a range reply, with a sample every 30 s from ten o'clock. `labels` are members for json().
QByteArray series(const QByteArray &metric, const QByteArray &labels, const QByteArrayList &values);
QByteArray series(const QByteArray &metric, const QByteArray &labels, int count,
                  const std::function<double(int)> &valueAt);
QByteArray rangeReply(const QByteArrayList &allSeries);

} // namespace fabricscope::test
