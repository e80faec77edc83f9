#include "tests/support/smallcloud.h"

#include "tests/support/evidence.h"

#include <QDateTime>
#include <QTimeZone>

namespace fabricscope::test {

SmallCloud::SmallCloud(std::uint32_t seed)
    : m_random(seed)
{
    std::vector<int> free;
    for (int count = 3 + below(5); count > 0; --count) {
        nodes.push_back({below(3) == 0 ? 2 : 4, below(4) > 0, below(3), below(8) == 0,
                         below(6) == 0 ? std::optional(-30 + 60 * below(3)) : std::nullopt});
        free.push_back(nodes.back().gpus);
    }
    for (int tries = 1 + below(9); tries > 0; --tries) {
        Job job{.gpusEach = 1 << below(3), .start = -1 - below(50), .limit = 60 + below(120)};
        for (int i = 0; i < std::ssize(nodes); ++i) {
            if (free[i] >= job.gpusEach && below(3) == 0) {
                free[i] -= job.gpusEach;
                job.nodes.push_back(i);
            }
        }
        if (!job.nodes.empty())
            jobs.push_back(job);
    }
}

QByteArray SmallCloud::timeText(int minutes)
{
    return QDateTime::fromSecsSinceEpoch(tenOClock + 60LL * minutes, QTimeZone::utc()).toString(Qt::ISODate).toLatin1();
}

QList<QByteArray> SmallCloud::files() const
{
    const auto nameOf = [](int node) { return 'n' + QByteArray::number(node); };
    QByteArray listing;
    QByteArray topology;
    for (int i = 0; const Node &node : nodes) {
        const QByteArray name = nameOf(i++);
        listing += "NodeName=" + name + " Gres=gpu:" + (node.isH100 ? "h100:" : "a100:") + QByteArray::number(node.gpus)
            + " State=" + (node.isDrained ? "IDLE+DRAIN\n" : "IDLE\n");
        topology += "SwitchName=leaf" + QByteArray::number(node.leaf) + " Nodes=" + name + '\n';
        if (node.reservedFrom)
            listing += "ReservationName=r" + name + " StartTime=" + timeText(*node.reservedFrom)
                + " EndTime=" + timeText(*node.reservedFrom + 60) + " Nodes=" + name + " Users=root\n";
    }
    QByteArray accounting = "JobID|Account|State|Start|NodeList|AllocTRES|Timelimit\n";
    for (int number = 1; const Job &job : jobs) {
        QByteArrayList names;
        std::ranges::transform(job.nodes, std::back_inserter(names), nameOf);
        accounting += QByteArrayList{QByteArray::number(number++),
                                     "a",
                                     "RUNNING",
                                     timeText(job.start),
                                     names.join(','),
                                     "gres/gpu=" + QByteArray::number(job.gpusEach * names.size()),
                                     QByteArray::number(job.limit)}
                          .join('|')
            + '\n';
    }
    return {listing, topology, accounting};
}

} // namespace fabricscope::test
